#include "colony/present/describe.hpp"

#include <fmt/core.h>

#include <cmath>

#include "colony/sim/detection.hpp"
#include "colony/sim/jobs.hpp"
#include "colony/sim/machines.hpp"

namespace colony {
namespace {

std::string progress_of(const World& world, const Site& site) {
    const KindRules& rules = world.content->rules_of(site.kind);
    if (const Items lacking = shortfall_of(world, site); lacking.any())
        return "waiting for " + in_words(lacking);
    if (const Items missing = rules.cost.beyond(site.delivered); missing.any())
        return "needs " + in_words(missing) + " brought";
    return fmt::format("{}% built",
                       std::min(100, site.work / std::max(1, rules.work_minutes * ticks_per_minute)));
}

void list_entities(const Vantage& vantage, TileReport& report) {
    const World& world = vantage.world;
    world.board.entities.each_at(report.at, [&](EntityId id) {
        const Creature* creature = world.entities.find<Creature>(id);
        const Pile* pile = world.entities.find<Pile>(id);
        if (creature && vantage.sees(*creature)) {
            report.entities.push_back({id, std::string(species_names[std::size_t(creature->species)]),
                                       name_of(world, id), std::string(activity_of(world, id)),
                                       health_percent(world, *creature)});
        } else if (const Site* site = world.entities.find<Site>(id)) {
            report.entities.push_back({id, "site", name_of(world, id), progress_of(world, *site)});
        } else if (pile && vantage.sees(report.at)) {
            report.entities.push_back({id, "pile", name_of(world, id), in_words(pile->items)});
        }
    });

    const TileKind& kind = world.kinds()[report.stack.object];
    const KindRules& rules = world.content->rules_of(report.stack.object);
    if (!rules.machine && !rules.spawner && !report.stack.built) return;
    EntityReport& object =
        report.entities.emplace_back(EntityReport{{}, kind.name, kind.title, "out of sight"});
    if (report.known != Knowledge::visible) return;
    const EntityId machine = world.first_with<Machine>(report.at);
    const EntityId structure = world.first_with<Structure>(report.at);
    object.id = machine ? machine : structure;
    object.doing = machine ? state_of(world, world.entities.get<Machine>(machine)) : "";
    if (machine) object.name = name_of(world, machine);
    if (structure)
        object.health_percent =
            (world.entities.get<Structure>(structure).health * 100 + rules.health - 1) / rules.health;
}

/// A lamp is named only if it is in sight too.
std::string brightest_lamp(const Vantage& vantage, Tile tile) {
    const World& world = vantage.world;
    EntityId brightest;
    int most = 0;
    vantage.world.each_within<Machine>(
        Rect::around(tile, Lamp::max_radius), [&](EntityId id, const Machine& machine) {
            const Tile at = world.place_of(id);
            if (!machine.lamp || !machine.running || !vantage.sees(at)) return;
            const Lamp lamp = lamp_of(*world.content->rules_of(machine.kind).machine, at, machine.aim);
            const int level = level_of(lamp.light_at(tile));
            if (level <= most || !lamp.reach(world.opacity).contains(tile)) return;
            most = level;
            brightest = id;
        });
    const auto torch_is_near = [&](EntityId bearer) {
        return distance_squared(world.place_of(bearer), tile) <=
               world.content->settlers.torch_radius * world.content->settlers.torch_radius;
    };
    if (most * 2 < level_of(vantage.lamps(tile)) &&
        std::ranges::any_of(world.entities.owners<Torch>(), torch_is_near))
        return "a torch";
    return brightest ? name_of(world, brightest) : "an unseen light";
}

std::string main_source(const Vantage& vantage, Tile tile, const TileLight& light) {
    const int natural = level_of(light.sky + light.sun);
    if (level_of(light.lamps) * 2 > natural && band_of(natural) != Band::lit)
        return brightest_lamp(vantage, tile);
    if (light.sun != Rgb{}) return "the sun";
    return is_shadowed(vantage.world, tile) ? "the sky alone" : "the sky";
}

std::string sentence_for(const Vantage& vantage, const TileReport& report, EntityId viewer, bool sees) {
    const World& world = vantage.world;
    const Eyes& eyes = world.entities.get<Eyes>(viewer);
    const std::string name = name_of(world, viewer);
    if (!eyes.open) return name + " is asleep.";
    if (!eyes.view.contains(report.at)) {
        const bool faces_it = !eyes.basis.facing || world.cones[std::size_t(*eyes.basis.facing)].contains(
                                                        report.at - eyes.basis.at);
        return faces_it ? fmt::format("Something hides this from {}.", name) : name + " is facing away.";
    }
    if (steps_between(eyes.basis.at, report.at) <= 1) return name + " sees this: it is right beside them.";
    const auto away = int(std::ceil(std::sqrt(distance_squared(eyes.basis.at, report.at))));
    const std::string light =
        fmt::format("lit {}% by {}{}", *report.light * 100 / 255, report.lit_by,
                    world.content->rules_of(report.stack.feature).cover ? ", in cover" : "");
    if (sees) return fmt::format("{} sees this: {}, {} tiles away.", name, light, away);
    return fmt::format("{} cannot make this out: {}, {} tiles away and seen only within {}.", name, light,
                       away, std::max(1, spotting_range(world, report.at)));
}

/// Raiders are spoken of only while both they and the tile are in sight.
void list_viewers(const Vantage& vantage, TileReport& report) {
    constexpr std::size_t most_raiders_explained = 2;
    const World& world = vantage.world;
    std::vector<std::tuple<int, int, EntityId>> viewers;
    world.each_within<Eyes>(Rect::around(report.at, View::near_radius), [&](EntityId id, const Eyes& eyes) {
        const int away = distance_squared(eyes.basis.at, report.at);
        if (away == 0 || away > eyes.radius * eyes.radius) return;
        if (eyes.team == Team::raiders && (!vantage.sees(id) || !report.light)) return;
        const bool sees = would_spot(world, eyes, report.at);
        if (sees) report.seen_by.push_back(name_of(world, id));
        // Raiders first, since they are the worry; then those who see it, and those who nearly do.
        const int nearly = sees ? 0 : eyes.view.contains(report.at) ? 1 : 2;
        viewers.emplace_back(nearly + (eyes.team == Team::raiders ? 0 : 3), away, id);
    });
    std::ranges::sort(viewers);
    for (const auto& [rank, away, id] : viewers) {
        const Team team = world.entities.get<Eyes>(id).team;
        if (team == Team::raiders && report.why.size() == most_raiders_explained) continue;
        report.why.push_back({team, rank % 3 == 0, sentence_for(vantage, report, id, rank % 3 == 0)});
        if (team == Team::colony) break;
    }
    if (viewers.empty()) report.why.push_back({.sentence = "Nobody is near enough to see this."});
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
    if (report.known == Knowledge::visible) {
        const TileLight light = vantage.light(tile);
        report.light = light.level();
        report.lit_by = main_source(vantage, tile, light);
    }
    if (!blocks_sight(report.stack, world.kinds())) list_viewers(vantage, report);
    return report;
}

} // namespace colony
