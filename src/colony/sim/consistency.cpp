#include "colony/sim/consistency.hpp"

#include <fmt/core.h>

#include "colony/sim/campaign/script.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/fort/fort_plan.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/mission/objectives.hpp"

namespace colony {
namespace {

void require(bool holds, const char* otherwise) {
    if (!holds) throw Error(otherwise);
}

bool within(std::int64_t value, std::int64_t lowest, std::int64_t highest) {
    return value >= lowest && value <= highest;
}

/// Every entity with the first component has the others.
template <class C, class... Needed>
void require_with(const Entities& entities) {
    for (const EntityId id : entities.owners<C>()) {
        for (const auto& [present, name] :
             {std::pair(entities.find<Needed>(id) != nullptr, Needed::type_name)...}) {
            if (!present) throw Error(fmt::format("a {} has no {}", C::type_name, name));
        }
    }
}

void check_components(const Entities& entities) {
    require(entities.count() == entities.all<Place>().size(), "an entity has no place");
    require_with<Creature, Walker, Gaze, Eyes, Awareness>(entities);
    require_with<Walker, Creature>(entities);
    require_with<Awareness, Creature>(entities);
    require_with<Settler, Creature>(entities);
    require_with<Raider, Creature>(entities);
    require_with<Job, Settler>(entities);
    require_with<Torch, Creature>(entities);
    require_with<Duty, Raider>(entities);
    require_with<Led, Raider>(entities);
}

void check_route(const World& world, EntityId id) {
    const Walker& walker = world.entities.get<Walker>(id);
    Tile at = world.place_of(id);
    if (!walker.past_halfway()) at = at + step_of(walker.heading);
    for (std::size_t i = walker.route.size(); i-- > 0;) {
        at = at + step_of(walker.route[i]);
        require(world.board.size().contains(at), "a route leads off the map");
    }
}

void check_creatures(const World& world) {
    const Entities& entities = world.entities;
    require(entities.all<Creature>().size() <= max_creatures, "there are too many creatures");
    entities.each<Creature>([&](EntityId id, const Creature& creature) {
        const std::optional<FactionId> faction = world.side(creature.side).faction;
        const bool raider = faction.has_value();
        require(raider == bool(entities.find<Raider>(id)) && raider != bool(entities.find<Settler>(id)) &&
                    entities.get<Eyes>(id).side == creature.side &&
                    world.content->rules_of(creature.species).faction == faction,
                "a creature is on the wrong side");
        // Only raiders look at the next tile of a route without asking whether there is one.
        if (raider) check_route(world, id);
    });
    for (const Eyes& eyes : entities.all<Eyes>()) {
        require(within(eyes.radius, 0, Lamp::max_radius), "a sight radius is out of range");
        require(world.side(eyes.side).map.exists(), "a side that sees has no map");
    }
    const auto can_be_struck = [&](EntityId id) {
        return !entities.alive(id) || entities.find<Creature>(id) || entities.find<Structure>(id);
    };
    const auto has_fit_target = [&](const Job& job) {
        return job.task == Task::carry || can_be_struck(job.target);
    };
    require(std::ranges::all_of(entities.all<Job>(), has_fit_target) &&
                std::ranges::all_of(entities.all<Led>(), can_be_struck, &Led::target) &&
                std::ranges::all_of(entities.all<Awareness>(), can_be_struck, &Awareness::target),
            "a target cannot be struck");
    for (const Job& job : entities.all<Job>())
        require(job.task != Task::patrol || job.other, "a patrol has no far end");
}

/// These are multiplied into percentages, and divided by what the content gives as full.
void check_gauges(const World& world) {
    constexpr int deepest_wound = 1 << 24;
    const Content& content = *world.content;
    for (const Creature& creature : world.entities.all<Creature>()) {
        require(within(creature.health, -deepest_wound, content.rules_of(creature.species).health),
                "a creature's health is out of range");
    }
    world.entities.each<Structure>([&](EntityId id, const Structure& structure) {
        require(within(structure.health, 1, world.rules_at(world.place_of(id)).health),
                "a structure's health is out of range");
    });
    const auto check_needs = [&](const Settler& settler) {
        for (const Need need : {Need::sleep, Need::food, Need::water}) {
            require(within(settler.reserve(need), 0, full_reserve(content.rules_of(need))),
                    "a settler's need is out of range");
        }
    };
    for (const Settler& settler : world.entities.all<Settler>()) check_needs(settler);
    for (const Body& body : world.entities.all<Body>()) {
        if (body.settler) check_needs(*body.settler);
    }
}

void check_objects(const World& world) {
    BitGrid has_machine(world.board.size());
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        const Tile at = world.place_of(id);
        require(world.board.objects[at] == machine.kind && !has_machine[at], "a machine is not on the board");
        has_machine.set(at, true);
        require(world.side(machine.side).is_colony(), "a machine is on no colony's grid");
    });
    for (const Tile tile : world.board.tiles()) {
        require(world.rules_at(tile).machine.has_value() == has_machine[tile],
                "the machines do not match the board");
        require(std::size_t(world.board.owners[tile]) <= world.colony_count(), "a tile belongs to no colony");
    }
    for (const EntityId id : world.entities.owners<Spawner>())
        require(world.rules_at(world.place_of(id)).spawner.has_value(), "a spawner is not on the board");
    for (const BuildSite& site : world.entities.all<BuildSite>()) {
        require(world.content->rules_of(site.kind).buildable, "a site is for something that cannot be built");
        require(world.side(site.side).is_colony(), "a site belongs to no colony");
    }
}

void check_bodies(const World& world) {
    const Entities& entities = world.entities;
    entities.each<Body>([&](EntityId id, const Body& body) {
        const bool is_settler = body.species == world.content->settlers.species;
        require(!entities.find<Creature>(id), "a body is also a creature");
        require(body.side ? is_settler == world.side(*body.side).is_colony() &&
                                is_settler == body.settler.has_value()
                          : is_settler && !body.settler,
                "a body is on the wrong side");
        require(!body.settler || (body.settler->carried == Items{} && !body.settler->burden),
                "a body carries something");
    });
    entities.each<Settler>([&](EntityId id, const Settler& settler) {
        const Body* body = entities.find<Body>(settler.burden);
        require(!settler.burden || (body && body->carrier == id), "a settler's burden is not there");
    });
    for (const EntityId id : entities.owners<Flare>())
        require(!entities.find<Creature>(id) && !entities.find<Machine>(id) && !entities.find<Body>(id),
                "a flare is also something else");
}

void check_forts(const World& world) {
    constexpr int most = 1 << 20;
    for (const Fort& fort : world.forts) {
        require(world.side(fort.colony).is_colony() && (world.side(fort.colony).threat || world.mission),
                "a fort faces no colony");
        require(fort.bounds().contains(fort.prize) &&
                    (steps_between(fort.first, fort.last) <= 2 * fort_reach || world.mission) &&
                    !fort.ways_in.empty(),
                "a fort is out of shape");
        require(world.factions().front().map.exists(), "a fort's side has no map");
        for (const Station& station : fort.stations) {
            require(!station.round.empty(), "a station has no round");
            require(!world.entities.alive(station.holder) || world.entities.find<Duty>(station.holder),
                    "a station is held by no guard");
        }
    }
    for (const Duty& duty : world.entities.all<Duty>()) {
        require(duty.fort < world.forts.size() && duty.station < world.forts[duty.fort].stations.size() &&
                    duty.stop < world.forts[duty.fort].stations[duty.station].round.size(),
                "a guard has no station");
    }
    for (const Machine& machine : world.entities.all<Machine>())
        require(machine.swing_ticks >= 0, "a beam's swing is out of range");
    for (const Side& side : world.sides) {
        for (const Fixture& fixture : side.intelligence.fixtures)
            require(side.faction && side.map.exists() && fixture.kind != KindId::none &&
                        world.kinds()[fixture.kind].layer == BoardLayer::object,
                    "a fixture is no building");
        if (!side.threat) continue;
        const Threat& threat = *side.threat;
        require(world.fort_of(side.id) && !threat.entries.empty(), "a threat has nowhere to come from");
        require(within(threat.raids, 0, most) && threat.glow >= 0 && threat.search_points >= 0,
                "a threat is out of range");
        require(!threat.raid || (!threat.raid->from.empty() && within(threat.raid->besiegers, 0, 100)),
                "a raid is out of range");
    }
}

void check_controls(const World& world, const Side& side) {
    require(within(std::ssize(side.controls), 1, max_seats), "the number of seats is out of range");
    for (const Control& control : side.controls) {
        if (!control.settler) continue;
        require(world.settler_of(side.id, control.settler), "the settler under control is not there");
        require(std::ranges::count(side.controls, control.settler, &Control::settler) == 1,
                "a settler is in two players' hands");
    }
}

void check_power(const World& world, const Side& side) {
    require(side.faction ? side.power.circuits.empty()
                         : std::ranges::is_permutation(side.power.circuits, world.content->camp.priorities,
                                                       {}, &Circuit::kind),
            "the circuits do not match the content");
    Energy capacity = 0;
    for (const Machine& machine : world.entities.all<Machine>()) {
        if (machine.side == side.id)
            capacity += watt_hours(world.content->rules_of(machine.kind).machine->stores_watt_hours);
    }
    const Ledger& ledger = side.power.ledger;
    require(ledger.capacity == capacity && within(ledger.stored, 0, capacity),
            "the stored power does not match the batteries");
}

void check_items(const World& world) {
    const auto check = [&](const Items& items) {
        constexpr int most = 1 << 24; // So that a total cannot overflow.
        for (std::size_t i = 0; i < items.counts.size(); ++i)
            require(within(items.counts[i], 0, i < world.content->items.size() ? most : 0),
                    "a count of items is out of range");
    };
    for (const Side& side : world.sides) check(side.stores.stock);
    for (const Settler& settler : world.entities.all<Settler>()) check(settler.carried);
    for (const BuildSite& site : world.entities.all<BuildSite>()) check(site.delivered);
    for (const Pile& pile : world.entities.all<Pile>()) check(pile.items);
}

bool detail_is_in_range(const Event& event, const Content& content) {
    switch (event.what) {
        case EventKind::enemy_sighted:
        case EventKind::assault:
        case EventKind::taken_down:
        case EventKind::enemy_killed: return std::size_t(event.detail) < content.creatures.size();
        case EventKind::under_attack:
        case EventKind::broken:
        case EventKind::built:
        case EventKind::unreachable:
        case EventKind::shed: return std::size_t(event.detail) < content.kinds.size();
        default: return true;
    }
}

void check_journal(const World& world, const Journal& journal) {
    require(within(journal.beacon_ticks, 0, beacon_goal_ticks(*world.content)),
            "the beacon's charge is out of range");
    require(journal.log.size() <= journal.events, "the log is miscounted");
    for (const Event& event : journal.log)
        require(detail_is_in_range(event, *world.content), "the log names something that does not exist");
    for (const std::optional<NightReport>* report : {&journal.tonight, &journal.last_night}) {
        if (!*report) continue;
        for (const Track& track : (*report)->tracks) require(!track.tiles.empty(), "a track is empty");
    }
}

} // namespace

void require_consistent(const World& world) {
    require(world.clock.now.number >= 0 && world.clock.start.ticks + world.clock.now.number >= 0,
            "its clock is before the first day");
    check_components(world.entities);
    check_creatures(world);
    check_objects(world);
    check_bodies(world);
    check_forts(world);
    check_gauges(world);
    check_items(world);
    if (world.mission) require_sound_script(world);
    for (const Side& side : world.sides) {
        require(side.stances.size() == world.sides.size() && !side.is_hostile_to(side.id),
                "the stances do not match the sides");
        check_controls(world, side);
        check_power(world, side);
        check_journal(world, side.journal);
    }
}

} // namespace colony
