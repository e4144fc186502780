#include "colony/present/words.hpp"

#include <fmt/core.h>

#include "colony/sim/navigation.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

constexpr std::array<std::string_view, 4> species_titles{"Settler", "Sentry", "Prowler", "Brute"};

std::string_view words_for(const Job& job, bool sneaking) {
    switch (job.task) {
        case Task::move: return sneaking ? "sneaking" : "on the way";
        case Task::guard: return "on guard";
        case Task::patrol: return "on patrol";
        case Task::gather: return sneaking ? "sneaking to gather" : "gathering";
        case Task::haul: return sneaking ? "sneaking home" : "hauling";
        case Task::attack: return "attacking";
        case Task::build: return job.other ? "finding materials" : "building";
        case Task::dismantle: return "dismantling";
    }
    return {};
}

std::string_view words_for(const World& world, EntityId id, const Settler& settler) {
    const bool food = settler.need == Need::food;
    const Job* job = world.entities.find<Job>(id);
    switch (settler.activity) {
        case Activity::resting: return world.control.settler == id ? "in your hands" : "looking round";
        case Activity::strolling: return "strolling";
        case Activity::seeking: return food ? "going to eat" : "going to drink";
        case Activity::consuming: return food ? "eating" : "drinking";
        case Activity::going_to_bed: return "going to bed";
        case Activity::sleeping: return "asleep";
        case Activity::working: return job ? words_for(*job, settler.sneaking) : "looking round";
        case Activity::unloading: return "unloading";
        case Activity::reacting: break;
    }
    return {};
}

/// What a settler who has seen an enemy is doing about it.
std::string_view reaction_of(const World& world, EntityId id, const Settler& settler) {
    const Walker& walker = world.entities.get<Walker>(id);
    if (walker.stepping() || !walker.route.empty())
        return walker.goal == settler.home ? "fleeing home" : "charging";
    const EntityId enemy = world.entities.get<Awareness>(id).target;
    return world.entities.alive(enemy) && within_reach(world, world.place_of(id), world.place_of(enemy))
               ? "fighting"
               : "standing ready";
}

std::string_view words_for(const Raider& raider, Species species) {
    switch (raider.errand) {
        case Errand::waiting:
            return !raider.patrol.empty()       ? "on patrol"
                   : species == Species::sentry ? "on watch"
                                                : "biding its time";
        case Errand::raiding: return species == Species::prowler ? "prowling" : "on the rampage";
        case Errand::returning: return "going home";
        case Errand::fleeing: return "fleeing";
    }
    return {};
}

} // namespace

std::string name_of(const World& world, EntityId id) {
    if (const Settler* settler = world.entities.find<Settler>(id)) return name_of(*settler, *world.content);
    if (const Creature* creature = world.entities.find<Creature>(id))
        return std::string(species_titles[std::size_t(creature->species)]);
    if (const Site* site = world.entities.find<Site>(id)) return world.kinds()[site->kind].title + " site";
    if (world.entities.find<Pile>(id)) return "Pile";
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
    if (!machine.switched_on) return "switched off";
    if (kind.night_only && !world.daylight.needs_lamps) return "off until dusk";
    if (kind.draws_watts == 0) return "burning";
    switch (world.power.supply_to(machine.kind)) {
        case Supply::shed: return "no power";
        case Supply::failing: return "power failing";
        case Supply::steady: break;
    }
    return fmt::format("drawing {} W", kind.draws_watts);
}

std::string_view activity_of(const World& world, EntityId id) {
    const Alertness level = world.entities.get<Awareness>(id).level;
    const std::string_view wary =
        level == Alertness::unaware ? "looking round" : alertness_names[std::size_t(level)];
    if (const Settler* settler = world.entities.find<Settler>(id)) {
        if (settler->activity != Activity::reacting) return words_for(world, id, *settler);
        return level == Alertness::alert ? reaction_of(world, id, *settler) : wary;
    }
    const Species species = world.entities.get<Creature>(id).species;
    return level != Alertness::unaware && species != Species::prowler
               ? wary
               : words_for(world.entities.get<Raider>(id), species);
}

int health_percent(const World& world, const Creature& creature) {
    const int full = world.content->rules_of(creature.species).health;
    return (std::max(0, creature.health) * 100 + full - 1) / full;
}

std::string in_words(const Items& items) {
    constexpr std::array<std::string_view, 4> titles{"wood", "stone", "scrap", "power cell"};
    std::string words;
    for (const Item item : all_items) {
        if (items[item] == 0) continue;
        const bool plural = item == Item::power_cell && items[item] > 1;
        words += fmt::format("{}{} {}{}", words.empty() ? "" : ", ", items[item], titles[std::size_t(item)],
                             plural ? "s" : "");
    }
    return words.empty() ? "nothing" : words;
}

std::string in_words(const World& world, const Event& event) {
    const auto species = [&] { return species_titles[std::size_t(event.detail) % species_titles.size()]; };
    const auto settler = [&] {
        return name_of(Settler{.number = std::uint32_t(event.detail)}, *world.content);
    };
    const auto kind = [&] {
        return world.kinds()[KindId(std::size_t(event.detail) % world.kinds().size())].title;
    };
    switch (event.what) {
        case Happening::raider_sighted: return fmt::format("{} sighted", species());
        case Happening::settler_hurt: return settler() + " is under attack";
        case Happening::settler_died: return settler() + " has died";
        case Happening::raider_killed: return fmt::format("{} killed", species());
        case Happening::under_attack: return kind() + " under attack";
        case Happening::broken: return kind() + " destroyed";
        case Happening::built: return kind() + " built";
        case Happening::draining: return "A battery is being drained";
        case Happening::shed: return kind() + ": no power";
        case Happening::cell_used: return "Power cell used";
        case Happening::dusk: return "The sun has set";
        case Happening::dawn: return "The sun has risen";
        case Happening::won: return "The beacon is charged";
        case Happening::lost: return "The colony is lost";
        case Happening::assault: return "Brutes are attacking";
        case Happening::unreachable: return kind() + " site cannot be reached";
        case Happening::starving: return settler() + " is starving";
        case Happening::parched: return settler() + " is dying of thirst";
    }
    return {};
}

bool is_good_news(const World& world, const Event& event) {
    using enum Happening;
    if (event.what == broken) return world.content->rules_of(KindId(event.detail)).spawner.has_value();
    return event.what == built || event.what == raider_killed || event.what == won;
}

std::string in_words(Climate climate) {
    const int degrees = climate.temperature;
    const char* heat = degrees < 6 ? "Cold" : degrees < 12 ? "Cool" : degrees < 19 ? "Mild" : "Warm";
    const int moisture = climate.moisture;
    const char* wet = moisture < 30 ? "dry" : moisture < 55 ? "fresh" : moisture < 80 ? "damp" : "wet";
    return fmt::format("{} and {}", heat, wet);
}

} // namespace colony
