#include "colony/sim/movement/crowding.hpp"

#include "colony/sim/movement/movement.hpp"
#include "colony/sim/movement/navigation.hpp"

namespace colony {
namespace {

bool stays_put(const World& world, EntityId id) {
    return world.side_of(id).has_in_hand(id) || !world.entities.get<Eyes>(id).open;
}

/// It keeps within reach of what it came for, if it can.
std::optional<Direction> way_aside(const World& world, EntityId id) {
    const Tile at = world.place_of(id);
    const Walker& walker = world.entities.get<Walker>(id);
    const Job* job = world.entities.find<Job>(id);
    const bool must_reach = job && job->task != Task::move && job->task != Task::attack &&
                            !job->is_posted() && within_reach(world, at, walker.goal);
    std::optional<Direction> any;
    for (const int turn : {2, -2, 1, -1, 3, -3, 0, 4}) {
        const Direction way = turned(walker.heading, turn);
        const Tile to = at + step_of(way);
        if (!can_step(world, world.side_of(id).id, at, way) || world.first_with<Creature>(to) ||
            world.board.objects[to] != KindId::none)
            continue;
        if (within_reach(world, to, walker.goal)) return way;
        if (!any && !must_reach) any = way;
    }
    return any;
}

} // namespace

EntityId stander_at(const World& world, Tile at, EntityId asker) {
    EntityId found;
    world.board.entities.each_at(at, [&](EntityId id) {
        const Walker* walker = id == asker ? nullptr : world.entities.find<Walker>(id);
        if (walker && !walker->stepping() && walker->route.empty()) found = id;
    });
    return found;
}

bool has_enemy_at(const World& world, const Side& side, Tile at) {
    bool found = false;
    world.board.entities.each_at(at, [&](EntityId id) {
        const Creature* creature = world.entities.find<Creature>(id);
        found |= creature && side.is_hostile_to(creature->side);
    });
    return found;
}

EntityId make_room(World& world, EntityId id) {
    const EntityId other = stander_at(world, world.place_of(id), id);
    if (!other) return {};
    for (const EntityId mover : {id, other}) {
        const std::optional<Direction> way = stays_put(world, mover) ? std::nullopt : way_aside(world, mover);
        if (!way) continue;
        world.entities.get<Walker>(mover).route.assign(1, *way);
        return mover;
    }
    return {};
}

void wait_for_room(World& world, EntityId id) {
    const std::vector<Direction>& route = world.entities.get<Walker>(id).route;
    if (route.size() == 1 && stander_at(world, world.place_of(id) + step_of(route.back()), id))
        halt(world, id);
}

} // namespace colony
