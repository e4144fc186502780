#include "colony/present/text/words.hpp"

#include <fmt/core.h>

#include "colony/sim/creatures/bodies.hpp"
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
        case Task::douse: return "dousing a fire";
        case Task::carry: return job.progress > 0 ? "carrying" : "going to carry";
        case Task::put_down: return "putting it down";
        case Task::follow: return "following";
        case Task::peek: return "peeking";
    }
    return {};
}

std::string_view words_for(const World& world, EntityId id, const Settler& settler) {
    const bool food = settler.need == Need::food;
    const Job* job = world.entities.find<Job>(id);
    switch (settler.activity) {
        case Activity::resting:
            if (world.clock.now - world.entities.get<Creature>(id).hurt_at <
                    world.tuning().combat.hits_back_ticks &&
                !(world.mission && world.control().settler == id))
                return "hitting back";
            return world.control().settler == id       ? "in your hands"
                   : world.side_of(id).has_in_hand(id) ? "in a friend's hands"
                   : settler.sneaking                  ? "lying low"
                   : !world.has_camps()                ? "waiting"
                                                       : "looking round";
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
        case Errand::returning: return raider.has_news ? "taking news of you home" : "going home";
        case Errand::fleeing: return "fleeing";
        case Errand::scouting: return "looking for the colony";
    }
    return {};
}

std::string_view words_for(const World& world, const Duty& duty) {
    constexpr std::array<std::string_view, chore_names.size()> chores{
        "", "going to relight a fire", "going to shut a door", "going to look at a body",
        "running for the bell"};
    constexpr std::array<std::string_view, watch_names.size()> watches{
        "guarding the gate", "working the tower's beam", "walking the worn path", "keeping the core",
        "waiting for the bell"};
    const Fort& fort = world.forts[duty.fort];
    if (duty.chore != Chore::none) return chores[std::size_t(duty.chore)];
    if (fort.is_in_alarm(world.clock.now)) return "hunting an intruder";
    const Station& station = fort.stations[duty.station];
    if (world.mission && !station.tower)
        return station.round.front().at == station.round[1 % station.round.size()].at ? "standing guard"
                                                                                      : "on a round";
    return watches[std::size_t(station.watch)];
}

std::string_view compass_point(Tile offset) {
    constexpr std::array<std::string_view, neighbours.size()> names{
        "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"};
    return names[std::size_t(direction_of(offset))];
}

} // namespace

std::string in_words(const World& world, const Side& colony, const Raid& raid) {
    const std::optional<Species> species = world.content->raider_that(Trait::besieges);
    const CreatureKind& kind = world.content->rules_of(species.value_or(Species{}));
    std::string words =
        fmt::format("{} {} from the {}", raid.besiegers, raid.besiegers == 1 ? kind.title : kind.plural,
                    compass_point(raid.from.front() - colony.home));
    for (const Tile from : std::span(raid.from).subspan(1))
        words += fmt::format(" and the {}", compass_point(from - colony.home));
    return words;
}

std::string state_of(const World& world, EntityId id, const Body& body) {
    const auto& tuning = world.tuning().wounds;
    if (!body.can_join(world.origin.player))
        return body.found ? "found by the garrison" : "a sentry who sees this will raise the alarm";
    if (tended_by(world, id))
        return fmt::format("being tended: {}%",
                           body.tended_ticks / (tuning.tending_minutes * ticks_per_minute / 100 + 1));
    if (world.mission) return body.carrier ? "being carried" : "too weak to walk";
    if (!body.settler) return "too weak to walk; carry them to the pod";
    const int minutes =
        std::max(0, tuning.bleeds_hours * ticks_per_hour - body.lain_ticks) / ticks_per_minute;
    return fmt::format("down: {}:{:02} to live", minutes / 60, minutes % 60);
}

std::string name_of(const World& world, EntityId id) {
    if (const Settler* settler = world.settler_of(world.origin.player, id))
        return name_of(*settler, *world.content);
    if (world.entities.find<Creature>(id))
        return world.kind_of(id).title + whose(world, world.side_of(id).id);
    if (const BuildSite* site = world.entities.find<BuildSite>(id))
        return world.kinds()[site->kind].title + " site";
    if (world.entities.find<Pile>(id)) return "Pile";
    if (world.entities.find<Flare>(id)) return "Flare";
    if (const Body* body = world.entities.find<Body>(id)) {
        if (!body->side) return "Survivor";
        return body->settler && body->side == world.origin.player
                   ? name_of(*body->settler, *world.content)
                   : world.content->rules_of(body->species).title + "'s body";
    }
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
    if (!machine.switched_on) return kind.draws_watts == 0 ? "put out" : "switched off";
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
    // Another side is not told that it has orders.
    if (const Led* led = world.entities.find<Led>(id); led && world.side_of(id).id == world.origin.player) {
        if (world.entities.get<Raider>(id).has_news) return "has seen a camp";
        if (!led->has_arrived) return led->target ? "attacking" : led->sneaks ? "sneaking" : "on the way";
        return level == Alertness::unaware ? "at your post" : wary;
    }
    if (const Duty* duty = world.entities.find<Duty>(id))
        return level == Alertness::unaware || duty->chore == Chore::ring_bell ? words_for(world, *duty)
                                                                              : wary;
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
        case EventKind::won: return world.mission ? "The mission is won" : words_for_victory(*world.content);
        case EventKind::lost: return world.mission ? "The mission has failed" : "The colony is lost";
        case EventKind::assault: return species().plural + " are attacking";
        case EventKind::unreachable: return kind() + " site cannot be reached";
        case EventKind::starving: return settler() + " is starving";
        case EventKind::parched: return settler() + " is dying of thirst";
        case EventKind::settler_down: return settler() + " is down";
        case EventKind::settler_saved: return settler() + " is up, but wounded";
        case EventKind::survivor_joined: return settler() + " has joined the colony";
        case EventKind::ruin_found:
            return event.detail != 0 ? "Found a ruin, and a survivor" : "Found a ruin";
        case EventKind::taken_down: return enemy() + " knocked out";
        case EventKind::alarm: return world.mission ? "The alarm is raised" : "The fort's bell is ringing";
        case EventKind::guard_raised: return "The fort has posted more guards";
        case EventKind::part_taken: return "The core is off its altar";
        case EventKind::part_home: return "The core is home";
        case EventKind::colony_found: return "The raiders have found you";
        case EventKind::raid_coming: return fmt::format("War drums: {} will come tonight", event.detail);
        case EventKind::last_assault_coming:
            return fmt::format("War horns: {} will come tonight", event.detail);
        case EventKind::bearing: return "Cordex has a bearing on a ruin";
        case EventKind::spotted: return settler() + " has been seen";
        case EventKind::flare_tripped: return "A trip flare has gone up";
    }
    return {};
}

bool is_good_news(const World& world, const Event& event) {
    using enum EventKind;
    if (event.what == broken) return world.content->rules_of(KindId(event.detail)).spawner.has_value();
    constexpr std::array good{built,      enemy_killed, won,        settler_saved, survivor_joined,
                              ruin_found, taken_down,   part_taken, part_home,     bearing};
    return std::ranges::count(good, event.what) > 0;
}

std::string in_words(Climate climate) {
    const int degrees = climate.temperature;
    const char* heat = degrees < 6 ? "Cold" : degrees < 12 ? "Cool" : degrees < 19 ? "Mild" : "Warm";
    const int moisture = climate.moisture;
    const char* wet = moisture < 30 ? "dry" : moisture < 55 ? "fresh" : moisture < 80 ? "damp" : "wet";
    return fmt::format("{} and {}", heat, wet);
}

} // namespace colony
