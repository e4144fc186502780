#include "colony/sim/movement.hpp"

#include "colony/sim/creatures.hpp"
#include "colony/sim/hearing.hpp"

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
    const Creature& creature = world.entities.get<Creature>(id);
    if (!can_step(world, creature.team(), world.place_of(id), heading)) {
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
    if (!can_step(world, creature.team(), at, walker.heading)) {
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
    // About every third step, which is as often as anyone needs telling.
    if (creature.gait == Gait::run && tile_noise(at) % 3 == 0) make_noise(world, id, Sound::footsteps, at);
}

} // namespace

bool can_step(const World& world, Team team, Tile from, Direction direction) {
    if (!world.passage.can_step(from, direction)) return false;
    return team == Team::colony || !bars_raiders(world.board.at(from + step_of(direction)), world.kinds());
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
    constexpr int ticks_between_glances = 18;
    Gaze& gaze = world.entities.get<Gaze>(id);
    if (gaze.wanted != gaze.facing || gaze.ticks_since_turn < ticks_between_glances) return;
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
