#include "colony/sim/movement.hpp"

#include <ranges>

namespace colony {
namespace {

constexpr int ticks_per_turn = 2;
constexpr int ticks_before_turning_back = 15;

/// Looking a few steps ahead keeps the head still along a staircase of steps.
Direction way_ahead(const Walker& walker) {
    constexpr std::size_t steps_ahead = 4;
    Tile sum;
    for (std::size_t i = 1; i <= std::min(steps_ahead, walker.route.size()); ++i) {
        sum = sum + step_of(walker.route[walker.route.size() - i]);
    }
    return direction_of(sum + step_of(walker.route.back()));
}

void begin_step(World& world, EntityId id, Walker& walker) {
    const Direction heading = walker.route.back();
    if (!world.passage.can_step(world.place_of(id), heading)) {
        // Turning to what is in the way is how the colony learns of it.
        world.entities.get<Gaze>(id).wanted = heading;
        walker.route.clear();
        return;
    }
    world.entities.get<Gaze>(id).wanted = way_ahead(walker);
    walker.route.pop_back();
    walker.heading = heading;
    const auto straight_ticks = PathCost(world.content->settlers.stride_ticks);
    walker.stride_ticks =
        std::uint8_t((straight_ticks * cost_of(heading) + straight_cost / 2) / straight_cost);
}

void cross_over(World& world, EntityId id, Walker& walker) {
    Tile& at = world.entities.get<Place>(id).at;
    if (!world.passage.can_step(at, walker.heading)) {
        walker.route.clear();
        walker.stride_ticks = walker.elapsed_ticks = 0;
        return;
    }
    leave_tile(world, id, at);
    at = at + step_of(walker.heading);
    enter_tile(world, id, at);
}

} // namespace

bool plan_route(World& world, EntityId id, Tile to, int longest_tiles) {
    std::vector<Direction>& route = world.entities.get<Walker>(id).route;
    const bool found = world.path_finder.find(world.colony.passage, world.place_of(id), to, route,
                                              PathCost(longest_tiles) * straight_cost);
    std::ranges::reverse(route);
    return found;
}

void enter_tile(World& world, EntityId id, Tile at) {
    world.board.entities.add(id, at);
    if (world.kinds()[world.board.objects[at]].opens) set_object_state(world, at, 1);
}

void leave_tile(World& world, EntityId id, Tile at) {
    world.board.entities.remove(id, at);
    if (world.kinds()[world.board.objects[at]].opens && !world.first_with<Walker>(at)) {
        set_object_state(world, at, 0);
    }
}

void move_creatures(World& world) {
    world.entities.each<Walker>([&](EntityId id, Walker& walker) {
        if (!walker.stepping()) walker.stride_ticks = walker.elapsed_ticks = 0;
        if (!walker.stepping() && !walker.route.empty()) begin_step(world, id, walker);
        if (!walker.stepping()) return;
        const bool had_crossed = walker.past_halfway();
        ++walker.elapsed_ticks;
        if (!had_crossed && walker.past_halfway()) cross_over(world, id, walker);
    });
}

void turn_heads(Entities& entities) {
    for (Gaze& gaze : entities.all<Gaze>()) {
        if (gaze.ticks_since_turn < 255) ++gaze.ticks_since_turn;
        const int eighths = (int(gaze.wanted) - int(gaze.facing)) & 7;
        if (eighths == 0) continue;
        const std::int8_t turn = eighths == 4 && gaze.last_turn != 0 ? gaze.last_turn : eighths <= 4 ? 1 : -1;
        if (gaze.ticks_since_turn < (turn == -gaze.last_turn ? ticks_before_turning_back : ticks_per_turn))
            continue;
        gaze.facing = turned(gaze.facing, turn);
        gaze.last_turn = turn;
        gaze.ticks_since_turn = 0;
    }
}

} // namespace colony
