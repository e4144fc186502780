#include "colony/present/text/words.hpp"

#include <fmt/core.h>

#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/machine_hours.hpp"
#include "colony/sim/movement/navigation.hpp"

namespace colony {
namespace {

/// What follows the title of another colony's settler or machine.
std::string whose(const World& world, SideId owner) {
    const bool rival = owner != SideId::none && owner != world.origin.player && world.side(owner).is_colony();
    return rival ? fmt::format(" of colony {}", int(owner)) : "";
}

std::string words_for_victory(const Content& content) {
    const bool has_one = content.objectives.size() == 1 && !content.objectives.front().done.empty();
    return has_one ? content.objectives.front().done : "Every goal is met";
}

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
        case Activity::resting:
            return world.player().control.settler == id ? "in your hands" : "looking round";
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

std::string_view words_for(const Raider& raider, const CreatureKind& kind) {
    switch (raider.errand) {
        case Errand::waiting:
            return !raider.patrol.empty() ? "on patrol" : !kind.raids() ? "on watch" : "biding its time";
        case Errand::raiding:
            return kind.has(Trait::steals)  ? "prowling"
                   : kind.has(Trait::hunts) ? "hunting"
                                            : "on the rampage";
        case Errand::returning: return "going home";
        case Errand::fleeing: return "fleeing";
    }
    return {};
}

} // namespace

std::string name_of(const World& world, EntityId id) {
    if (const Settler* settler = world.settler_of(world.origin.player, id))
        return name_of(*settler, *world.content);
    if (world.entities.find<Creature>(id))
        return world.kind_of(id).title + whose(world, world.side_of(id).id);
    if (const BuildSite* site = world.entities.find<BuildSite>(id))
        return world.kinds()[site->kind].title + " site";
    if (world.entities.find<Pile>(id)) return "Pile";
    if (const Machine* machine = world.entities.find<Machine>(id)) {
        const std::string& title = world.kinds()[machine->kind].title;
        // Cordex knows only what is on the grid. Numbering anything else would betray the unseen ones.
        const MachineKind& kind = *world.content->rules_of(machine->kind).machine;
        if (const std::string owner = whose(world, world.board.owners[world.place_of(id)]); !owner.empty())
            return title + owner;
        const bool on_grid = kind.draws_watts > 0 || kind.generates_watts > 0 || kind.stores_watt_hours > 0;
        return !on_grid || machine->side != world.origin.player ||
                       world.player().machines_built[std::size_t(machine->kind)] == 1
                   ? title
                   : fmt::format("{} {}", title, machine->number);
    }
    if (!world.entities.alive(id)) return id ? "someone gone" : "the grid";
    return world.kinds()[world.board.objects[world.place_of(id)]].title;
}

std::string state_of(const World& world, const Machine& machine) {
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    if (kind.stores_watt_hours > 0)
        return fmt::format("{}% charged", world.side(machine.side).power.ledger.percent());
    if (kind.generates_watts > 0) {
        return machine.running ? fmt::format("giving {} W", output_watts(kind, world.level.daylight))
                               : "waiting for the sun";
    }
    if (!machine.switched_on) return "switched off";
    if (waits_for_dusk(kind, world.level.daylight, world.content->day)) return "off until dusk";
    if (kind.draws_watts == 0) return "burning";
    switch (world.side(machine.side).power.supply_to(machine.kind)) {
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
    const CreatureKind& kind = world.kind_of(id);
    return level != Alertness::unaware && !kind.has(Trait::timid)
               ? wary
               : words_for(world.entities.get<Raider>(id), kind);
}

int health_percent(const World& world, const Creature& creature) {
    const int full = world.content->rules_of(creature.species).health;
    return (std::max(0, creature.health) * 100 + full - 1) / full;
}

std::string in_words(const Content& content, const Items& items) {
    std::string words;
    content.each_item([&](Item item) {
        if (items[item] == 0) return;
        const ItemKind& kind = content.rules_of(item);
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", items[item],
                             items[item] == 1 ? kind.title : kind.plural);
    });
    return words.empty() ? "nothing" : words;
}

std::string in_words(const World& world, const Event& event) {
    const auto species = [&] { return world.content->rules_of(Species(event.detail)); };
    const auto enemy = [&] { return species().faction ? species().title : "Rival " + species().name; };
    const auto settler = [&] {
        return name_of(Settler{.number = std::uint32_t(event.detail)}, *world.content);
    };
    const auto kind = [&] {
        return world.kinds()[KindId(std::size_t(event.detail) % world.kinds().size())].title;
    };
    switch (event.what) {
        case EventKind::enemy_sighted: return fmt::format("{} sighted", enemy());
        case EventKind::settler_hurt: return settler() + " is under attack";
        case EventKind::settler_died: return settler() + " has died";
        case EventKind::enemy_killed: return fmt::format("{} killed", enemy());
        case EventKind::under_attack: return kind() + " under attack";
        case EventKind::broken: return kind() + " destroyed";
        case EventKind::built: return kind() + " built";
        case EventKind::draining: return "A battery is being drained";
        case EventKind::shed: return kind() + ": no power";
        case EventKind::fuel_used: return "Power cell used";
        case EventKind::dusk: return "The sun has set";
        case EventKind::dawn: return "The sun has risen";
        case EventKind::won: return words_for_victory(*world.content);
        case EventKind::lost: return "The colony is lost";
        case EventKind::assault: return species().plural + " are attacking";
        case EventKind::unreachable: return kind() + " site cannot be reached";
        case EventKind::starving: return settler() + " is starving";
        case EventKind::parched: return settler() + " is dying of thirst";
    }
    return {};
}

bool is_good_news(const World& world, const Event& event) {
    using enum EventKind;
    if (event.what == broken) return world.content->rules_of(KindId(event.detail)).spawner.has_value();
    return event.what == built || event.what == enemy_killed || event.what == won;
}

std::string in_words(Climate climate) {
    const int degrees = climate.temperature;
    const char* heat = degrees < 6 ? "Cold" : degrees < 12 ? "Cool" : degrees < 19 ? "Mild" : "Warm";
    const int moisture = climate.moisture;
    const char* wet = moisture < 30 ? "dry" : moisture < 55 ? "fresh" : moisture < 80 ? "damp" : "wet";
    return fmt::format("{} and {}", heat, wet);
}

} // namespace colony
