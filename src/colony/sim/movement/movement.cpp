#include "colony/sim/movement/movement.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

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
    const Creature& creature = world.entities.get<Creature>(id);
    if (!can_step(world, creature.side, world.place_of(id), heading)) {
        world.entities.get<Gaze>(id).wanted = heading;
        walker.route.clear();
        return;
    }
    world.entities.get<Gaze>(id).wanted = way_ahead(walker);
    walker.route.pop_back();
    walker.heading = heading;
    const auto straight_ticks =
        PathCost(world.content->rules_of(creature.species).stride_ticks[std::size_t(creature.gait)]);
    walker.stride_ticks =
        std::uint8_t((straight_ticks * cost_of(heading) + straight_cost / 2) / straight_cost);
}

void cross_over(World& world, EntityId id, Walker& walker) {
    Tile& at = world.entities.get<Place>(id).at;
    const Creature& creature = world.entities.get<Creature>(id);
    if (!can_step(world, creature.side, at, walker.heading)) {
        walker.route.clear();
        walker.stride_ticks = walker.elapsed_ticks = 0;
        return;
    }
    const Tile from = std::exchange(at, at + step_of(walker.heading));
    world.board.entities.remove(id, from);
    world.board.entities.add(id, at);
    refresh_door(world, from);
    refresh_door(world, at);
    if (creature.gait == Gait::sneak) practise(world, id, Skill::sneaking, walker.stride_ticks);
    // Nobody needs telling at every step.
    if (creature.gait == Gait::run &&
        tile_noise(at) % unsigned(world.tuning().movement.steps_per_footfall) == 0)
        make_noise(world, id, Sound::footsteps, at);
}

} // namespace

bool can_step(const World& world, SideId side, Tile from, Direction direction) {
    if (!world.level.passage().can_step(from, direction)) return false;
    const Tile to = from + step_of(direction);
    return !is_barred({.object = world.board.objects[to], .owner = world.board.owners[to]}, side,
                      world.kinds());
}

void refresh_door(World& world, Tile at) {
    if (world.kinds()[world.board.objects[at]].opens)
        set_object_state(world, at, world.first_with<Walker>(at) ? 1 : 0);
}

void face(World& world, EntityId id, Tile towards) {
    if (towards != world.place_of(id))
        world.entities.get<Gaze>(id).wanted = direction_of(towards - world.place_of(id));
}

void scan(World& world, EntityId id) {
    Gaze& gaze = world.entities.get<Gaze>(id);
    if (gaze.wanted != gaze.facing || gaze.ticks_since_turn < world.tuning().movement.ticks_between_glances)
        return;
    gaze.wanted = turned(gaze.facing, gaze.last_turn < 0 ? -1 : 1);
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

void turn_heads(World& world) {
    const auto& tuning = world.tuning().movement;
    for (Gaze& gaze : world.entities.all<Gaze>()) {
        if (gaze.ticks_since_turn < 255) ++gaze.ticks_since_turn;
        const int eighths = (int(gaze.wanted) - int(gaze.facing)) & 7;
        if (eighths == 0) continue;
        const std::int8_t turn = eighths == 4 && gaze.last_turn != 0 ? gaze.last_turn : eighths <= 4 ? 1 : -1;
        if (gaze.ticks_since_turn <
            (turn == -gaze.last_turn ? tuning.ticks_before_turning_back : tuning.ticks_per_turn))
            continue;
        gaze.facing = turned(gaze.facing, turn);
        gaze.last_turn = turn;
        gaze.ticks_since_turn = 0;
    }
}

} // namespace colony
