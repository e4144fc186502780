#pragma once

#include <gmock/gmock.h>

#include "colony/files/content/content_file.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"
#include "colony/terrain/generate.hpp"
#include "gloam/core/test_support.hpp"

// How the simulation's tests make a world, run it and audit it. Only `contested` brings raiders.

namespace colony {

inline KindId kind(std::string_view name) {
    return standard_content()->kinds.named(name);
}

inline TimeOfDay o_clock(std::string_view text) {
    return parse_time(text).value();
}

inline Landscape land_of(std::string_view map) {
    return parse_map(map, "the test's map", standard_content()->kinds);
}

/// A text map of bare ground.
inline std::string field(Size size) {
    std::string map;
    for (int y = 0; y < size.height; ++y) map += std::string(size.width, '.') + '\n';
    return map;
}

inline std::unique_ptr<World> found(Landscape land, Founding founding = {}) {
    founding.peaceful = true;
    return new_world(standard_content(), std::move(land), founding);
}

inline std::unique_ptr<World> generated(const TerrainRecipe& recipe, Founding founding = {}) {
    founding.seed = recipe.seed;
    return found(generate(recipe, standard_content()->kinds), founding);
}

inline std::unique_ptr<World> contested(const TerrainRecipe& recipe, Founding founding = {}) {
    founding.seed = recipe.seed;
    return new_world(standard_content(), generate(recipe, standard_content()->kinds), founding);
}

/// Only what the map marks.
inline std::unique_ptr<World> staged(std::string_view map, std::string_view time = "12:00") {
    return found(land_of(map), {.start = o_clock(time), .empty = true});
}

inline void carry_out(World& world, const Command& command, Issuer issuer = first_side) {
    EXPECT_EQ(execute(world, issuer, command), Refusal{});
}

inline std::vector<Tile> tiles_with(const World& world, std::string_view object) {
    const KindId wanted = kind(object);
    std::vector<Tile> tiles;
    for (const Tile tile : world.board.tiles()) {
        if (world.board.objects[tile] == wanted) tiles.push_back(tile);
    }
    return tiles;
}

inline std::span<const EntityId> settlers_of(const World& world) {
    return world.entities.owners<Settler>();
}

inline void reveal(World& world, const Rect& area) {
    for (const Tile tile : area) survey(world, first_side, tile, 0);
    settle(world);
}

inline void run(World& world, int ticks) {
    for (int i = 0; i < ticks; ++i) tick(world);
}

/// Asks `done` after each tick. Returns whether it came true in time.
[[nodiscard]] bool run_until(World& world, int most_ticks, auto&& done) {
    for (int i = 0; i < most_ticks; ++i) {
        tick(world);
        if (done()) return true;
    }
    return false;
}

/// What follows returns the first thing that is wrong, in words, or nothing.
using Fault = std::string;

inline Fault fault_at(std::string_view what, Tile tile) {
    return std::string(what) + " at " + testing::PrintToString(tile);
}

inline Fault ledger_fault(const World& world, const Side& side) {
    const Ledger& ledger = side.power.ledger;
    if (ledger.initial + ledger.generated - ledger.consumed - ledger.spilled - ledger.lost != ledger.stored)
        return "the ledger does not balance";
    if (ledger.lowest < 0 || ledger.stored < ledger.lowest || ledger.stored > ledger.capacity)
        return "the store is out of bounds";
    Energy capacity = 0;
    std::array<int, TileKinds::limit> installed{};
    for (const Machine& machine : world.entities.all<Machine>()) {
        if (machine.side != side.id) continue;
        capacity += watt_hours(world.content->rules_of(machine.kind).machine->stores_watt_hours);
        installed[std::size_t(machine.kind)] += machine.switched_on ? 1 : 0;
    }
    return capacity == ledger.capacity && installed == side.power.installed ? "" : "machines are miscounted";
}

inline Fault items_fault(const World& world) {
    std::vector<Items> holdings;
    Items found;
    for (const Side& side : world.sides) {
        holdings.insert(holdings.end(), {side.stores.stock, side.stores.spent});
        found += side.stores.found;
    }
    for (const Settler& settler : world.entities.all<Settler>()) {
        if (settler.carried.total() > world.content->settlers.carries) return "someone carries too much";
        holdings.push_back(settler.carried);
    }
    for (const Pile& pile : world.entities.all<Pile>()) holdings.push_back(pile.items);
    for (const BuildSite& site : world.entities.all<BuildSite>()) holdings.push_back(site.delivered);
    Items sum;
    for (const Items& items : holdings) {
        if (std::ranges::min(items.counts) < 0) return "a count of items is negative";
        sum += items;
    }
    return sum == found ? "" : "items are not conserved";
}

inline Fault board_fault(const World& world) {
    const World fresh(world.content, world.board);
    if (fresh.level.opacity() != world.level.opacity()) return "stale opacity";
    if (fresh.level.passage() != world.level.passage()) return "stale passage";
    std::size_t listed = 0;
    for (const Tile tile : world.board.tiles()) {
        bool misplaced = false;
        world.board.entities.each_at(tile, [&](EntityId id) {
            ++listed;
            misplaced |= !world.entities.alive(id) || world.place_of(id) != tile;
        });
        if (misplaced) return fault_at("a stray occupant", tile);
        const Stack stack = world.board.at(tile);
        const bool trodden = bool(world.first_with<Walker>(tile));
        const auto crosses = [&] {
            return can_cross(world.kind_of(world.first_with<Walker>(tile)), stack, *world.content);
        };
        if (trodden && !fresh.level.passage().is_open(tile) && !crosses())
            return fault_at("someone in a wall", tile);
        if (world.kinds()[stack.object].opens && trodden != (stack.state != 0) &&
            (trodden || !world.rules_at(tile).stays_open))
            return fault_at("a door in the wrong state", tile);
        if (world.content->rules_of(stack.object).machine.has_value() !=
            bool(world.first_with<Machine>(tile)))
            return fault_at("a machine on only one layer", tile);
    }
    return listed == world.entities.all<Place>().size() ? "" : "an entity is missing from the board";
}

inline Fault light_fault(const World& world) {
    LampLight fresh(world.board.size());
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (machine.running) fresh.add(lamp_of(world, id));
    });
    each_loose_light(world, [&](EntityId, const Lamp& lamp) { fresh.add(lamp); });
    fresh.update(world.level.opacity());
    for (const Tile tile : world.board.tiles()) {
        if (fresh.at(tile) != world.level.lamps.at(tile)) return fault_at("stale lamp light", tile);
    }
    return {};
}

inline std::vector<Tile> tiles_in(const View& view) {
    std::vector<Tile> tiles;
    view.for_each_tile([&](Tile tile) { tiles.push_back(tile); });
    return tiles;
}

inline View fresh_view(const World& world, EntityId id) {
    const Eyes& eyes = world.entities.get<Eyes>(id);
    const Gaze* gaze = world.entities.find<Gaze>(id);
    const Job* job = world.entities.find<Job>(id);
    const bool sneaks =
        world.entities.find<Settler>(id) && world.entities.get<Creature>(id).gait == Gait::sneak;
    const bool peeks = sneaks && job && job->task == Task::peek && job->progress > 0 &&
                       steps_between(job->at, world.place_of(id)) == 1;
    const Viewer viewer{.at = peeks ? job->at : world.place_of(id),
                        .radius = std::min(eyes.radius, world.level.sight_limit)};
    if (!eyes.open) return {};
    if (!gaze || sneaks || world.side(eyes.side).has_in_hand(id)) return see(world.level.opacity(), viewer);
    return see(world.level.opacity(), viewer,
               Cone(45 * int(gaze->facing), world.content->settlers.cone_degrees, 1));
}

inline Fault side_map_fault(const World& world, const Side& side) {
    if (!side.map.exists()) return {};
    BitGrid visible(world.board.size());
    for (const EntityId id : world.entities.owners<Eyes>()) {
        if (world.entities.get<Eyes>(id).side != side.id) continue;
        const std::vector<Tile> seen = tiles_in(fresh_view(world, id));
        if (seen != tiles_in(world.entities.get<Eyes>(id).view))
            return fault_at("a stale view", world.place_of(id));
        for (const Tile tile : seen) visible.set(tile, true);
    }
    const SideMap& map = side.map;
    for (const Tile tile : world.board.tiles()) {
        const bool known = side.faction || map.fog.known()[tile];
        if (visible[tile] != map.fog.visible()[tile]) return fault_at("stale fog", tile);
        if (visible[tile] && !(known && map.memory[tile] == world.board.at(tile)))
            return fault_at("a seen tile misremembered", tile);
        if (map.passage.is_open(tile) !=
            (known && footing_of(map.memory[tile], world.kinds()) == Footing::walkable &&
             (side.may_use(map.memory[tile].owner) || !world.kinds()[map.memory[tile].object].opens)))
            return fault_at("stale known passage", tile);
        if (map.opacity[tile] != blocks_sight(map.memory[tile], world.kinds()))
            return fault_at("stale known opacity", tile);
    }
    return {};
}

inline Fault sight_fault(const World& world) {
    return side_map_fault(world, world.player());
}

inline Fault intelligence_fault(const World& world, const Side& side) {
    const SideMap& map = side.map;
    if (!side.faction || !map.exists()) return {};
    std::vector<Tile> targets;
    LampLight light(world.board.size());
    for (const Tile tile : world.board.tiles()) {
        if (map.memory[tile].owner != SideId::none) targets.push_back(tile);
        if (const std::optional<MachineKind>& machine =
                world.content->rules_of(map.memory[tile].object).machine)
            light.add({tile, machine->light, machine->light_radius / (machine->beam_degrees > 0 ? 2 : 1)});
    }
    if (targets != side.intelligence.targets) return "stale targets";
    light.update(map.opacity);
    for (const Tile tile : world.board.tiles()) {
        if (light.at(tile) != side.intelligence.light.at(tile))
            return fault_at("stale remembered light", tile);
    }
    return {};
}

inline Fault detection_fault(const World& world, const Side& side) {
    for (const EntityId id : world.entities.owners<Creature>()) {
        const Creature& creature = world.entities.get<Creature>(id);
        const bool seen = std::ranges::any_of(world.entities.owners<Eyes>(), [&](EntityId viewer) {
            return world.entities.get<Eyes>(viewer).side == side.id && creature.side != side.id &&
                   would_spot(world, viewer, world.place_of(id), exposure_percent(world, id));
        });
        const bool shows_from_afar = world.entities.find<Duty>(id) && world.entities.find<Torch>(id);
        if (seen != creature.seen_by.contains(side.id) && (seen || !shows_from_afar))
            return fault_at("a stale sighting", world.place_of(id));
    }
    return {};
}

inline Fault flow_fault(const World& world, const Side& side) {
    if (side.faction) return {};
    for (const Need need : {Need::food, Need::water}) {
        FlowMap fresh(world.board.size());
        for (const Tile tile : world.board.tiles()) {
            const KindRules* source = source_at(world, side, tile);
            if (source && source->serves == need)
                fresh.add_source(tile, SourceId{world.board.size().index_of(tile)});
        }
        fresh.update(side.map.passage);
        for (const Tile tile : world.board.tiles()) {
            if (fresh.at(tile) != side.flow_to(need).at(tile)) return fault_at("stale flow", tile);
        }
    }
    return {};
}

/// Works out afresh everything that the world caches.
inline testing::AssertionResult is_sound(const World& world) {
    for (const auto audit : {items_fault, board_fault, light_fault}) {
        if (const Fault fault = audit(world); !fault.empty())
            return testing::AssertionFailure() << fault << ", tick " << world.clock.now.number;
    }
    for (const Side& side : world.sides) {
        for (const auto audit :
             {ledger_fault, side_map_fault, intelligence_fault, detection_fault, flow_fault}) {
            if (const Fault fault = audit(world, side); !fault.empty())
                return testing::AssertionFailure()
                       << fault << ", side " << int(side.id) << ", tick " << world.clock.now.number;
        }
    }
    return testing::AssertionSuccess();
}

} // namespace colony
