#include "colony/present/describe.hpp"

#include <fmt/core.h>

#include "colony/sim/detection.hpp"
#include "colony/sim/machines.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

void list_entities(const Vantage& vantage, TileReport& report) {
    const World& world = vantage.world;
    const bool in_sight = report.known == Knowledge::visible;
    world.board.entities.each_at(report.at, [&](EntityId id) {
        if (const Settler* settler = world.entities.find<Settler>(id)) {
            report.entities.push_back(
                {id, "settler", name_of(world, id), std::string(activity_of(*settler))});
        }
    });
    const TileKind& object = world.kinds()[report.stack.object];
    if (!world.content->rules_of(report.stack.object).machine) return;
    if (const EntityId id = in_sight ? world.first_with<Machine>(report.at) : EntityId{}) {
        report.entities.push_back(
            {id, object.name, name_of(world, id), state_of(world, world.entities.get<Machine>(id))});
    } else {
        report.entities.push_back({{}, object.name, object.title, "out of sight"});
    }
}

/// A lamp is named only if it is in sight too.
std::string brightest_lamp(const Vantage& vantage, Tile tile) {
    const World& world = vantage.world;
    EntityId brightest;
    int most = 0;
    vantage.each_within<Machine>(
        Rect::around(tile, Lamp::max_radius), [&](EntityId id, const Machine& machine) {
            const Tile at = world.place_of(id);
            if (!machine.lamp || !machine.running || !vantage.sees(at)) return;
            const Lamp lamp = lamp_of(*world.content->rules_of(machine.kind).machine, at, machine.aim);
            const int level = level_of(lamp.light_at(tile));
            if (level <= most || !lamp.reach(world.opacity).contains(tile))
                return;
            most = level;
            brightest = id;
        });
    return brightest ? name_of(world, brightest) : "an unseen light";
}

std::string main_source(const Vantage& vantage, Tile tile, const TileLight& light) {
    const int natural = level_of(light.sky + light.sun);
    if (level_of(light.lamps) * 2 > natural) return brightest_lamp(vantage, tile);
    if (light.sun != Rgb{}) return "the sun";
    return is_shadowed(vantage.world, tile) ? "the sky, in shadow" : "the sky";
}

} // namespace

TileReport describe(const Vantage& vantage, Tile tile) {
    const World& world = vantage.world;
    TileReport report{.at = tile, .known = vantage.knowledge(tile)};
    if (report.known == Knowledge::unknown) return report;
    report.stack = vantage.stack(tile);
    report.climate = world.board.climate[tile];
    report.height = world.board.height_at(tile);
    list_entities(vantage, report);
    if (report.known != Knowledge::visible) return report;

    const TileLight light = vantage.light(tile);
    report.light = light.level();
    report.lit_by = main_source(vantage, tile, light);
    world.entities.each<Eyes>([&](EntityId id, const Eyes& eyes) {
        if (eyes.basis.at != tile && would_spot(world, eyes, tile))
            report.seen_by.push_back(name_of(world, id));
    });
    return report;
}

std::string name_of(const World& world, EntityId id) {
    if (const Settler* settler = world.entities.find<Settler>(id)) return name_of(*settler, *world.content);
    if (const Machine* machine = world.entities.find<Machine>(id)) {
        const std::string& title = world.kinds()[machine->kind].title;
        // Cordex knows only what is on the grid. Numbering anything else would betray the unseen ones.
        const MachineKind& kind = *world.content->rules_of(machine->kind).machine;
        const bool on_grid = kind.draws_watts > 0 || kind.generates_watts > 0 || kind.stores_watt_hours > 0;
        return !on_grid || world.machines_built[std::size_t(machine->kind)] == 1
                   ? title
                   : fmt::format("{} {}", title, machine->number);
    }
    if (!world.entities.alive(id)) return id ? "someone gone" : "the grid";
    return world.kinds()[world.board.objects[world.place_of(id)]].title;
}

std::string state_of(const World& world, const Machine& machine) {
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    if (kind.stores_watt_hours > 0) return fmt::format("{}% charged", world.power.ledger.percent());
    if (kind.generates_watts > 0) {
        return machine.running ? fmt::format("giving {} W", output_watts(kind, world.daylight))
                               : "waiting for the sun";
    }
    if (kind.night_only && !world.daylight.needs_lamps) return "off until dusk";
    if (kind.draws_watts == 0) return "burning";
    switch (world.power.supply_to(machine.kind)) {
        case Supply::shed: return "no power";
        case Supply::failing: return "power failing";
        case Supply::steady: break;
    }
    return fmt::format("drawing {} W", kind.draws_watts);
}

std::string_view activity_of(const Settler& settler) {
    const bool food = settler.need == Need::food;
    switch (settler.activity) {
        case Activity::resting: return "looking round";
        case Activity::strolling: return "strolling";
        case Activity::seeking: return food ? "going to eat" : "going to drink";
        case Activity::consuming: return food ? "eating" : "drinking";
        case Activity::going_to_bed: return "going to bed";
        case Activity::sleeping: return "asleep";
 default: break;
    }
    return {};
}

std::string in_words(Climate climate) {
    const int degrees = climate.temperature;
    const char* heat = degrees < 6 ? "Cold" : degrees < 12 ? "Cool" : degrees < 19 ? "Mild" : "Warm";
    const int moisture = climate.moisture;
    const char* wet = moisture < 30 ? "dry" : moisture < 55 ? "fresh" : moisture < 80 ? "damp" : "wet";
    return fmt::format("{} and {}", heat, wet);
}

} // namespace colony
