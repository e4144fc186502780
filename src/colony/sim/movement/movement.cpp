#include "colony/sim/movement/movement.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/movement/crowding.hpp"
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

bool is_way_clear(const World& world, EntityId id, const Creature& creature, Direction heading) {
    const Tile at = world.place_of(id);
    const Tile to = at + step_of(heading);
    if (!can_move(world, creature, at, heading)) return false;
    return !world.board.entities.any_at(to) || !has_enemy_at(world, world.side(creature.side), to);
}

/// For one tile straight.
int straight_ticks(const World& world, EntityId id, const Creature& creature, Tile to) {
    const Content& content = *world.content;
    const std::array<int, 3>& strides = content.rules_of(creature.species).stride_ticks;
    int ticks = strides[std::size_t(creature.gait)];
    const Settler* settler = world.entities.find<Settler>(id);
    if (!settler) {
        const bool crosses =
            !world.level.passage().is_open(to) || is_barred(world.board.at(to), creature.side, content.kinds);
        return crosses ? ticks * content.tuning.war.crossing_percent / 100 : ticks;
    }
    int percent = settler->wound_ticks > 0 ? content.tuning.wounds.step_percent : 100;
    if (creature.gait == Gait::sneak)
        percent = percent * gear_of(*settler, content).sneak_ticks_percent / 100;
    if (is_burdened(*settler, content)) {
        ticks = std::max(ticks, strides[std::size_t(Gait::walk)]);
        percent = percent * content.tuning.kit.burden_percent / 100;
    }
    return std::max(1, (ticks * percent + 50) / 100);
}

void begin_step(World& world, EntityId id, Walker& walker) {
    const Direction heading = walker.route.back();
    const Creature& creature = world.entities.get<Creature>(id);
    if (!is_way_clear(world, id, creature, heading)) {
        world.entities.get<Gaze>(id).wanted = heading;
        walker.route.clear();
        return;
    }
    world.entities.get<Gaze>(id).wanted = way_ahead(walker);
    walker.route.pop_back();
    walker.heading = heading;
    const auto ticks = PathCost(straight_ticks(world, id, creature, world.place_of(id) + step_of(heading)));
    walker.stride_ticks =
        std::uint8_t(std::min<PathCost>(255, (ticks * cost_of(heading) + straight_cost / 2) / straight_cost));
}

/// Whether a creature has no care, or no hand free, to shut the door that it is leaving.
bool leaves_door_open(const World& world, EntityId id, Gait gait, Tile door) {
    if (world.board.states[door] == 0 || !world.rules_at(door).stays_open) return false;
    const Settler* settler = world.entities.find<Settler>(id);
    return settler && (gait != Gait::sneak || is_burdened(*settler, *world.content));
}

bool has_soft_feet(const World& world, EntityId id) {
    const Settler* settler = world.entities.find<Settler>(id);
    return settler && gear_of(*settler, *world.content).soft;
}

void cross_over(World& world, EntityId id, Walker& walker) {
    Tile& at = world.entities.get<Place>(id).at;
    const Creature& creature = world.entities.get<Creature>(id);
    if (!is_way_clear(world, id, creature, walker.heading)) {
        walker.route.clear();
        walker.stride_ticks = walker.elapsed_ticks = 0;
        return;
    }
    const Tile from = std::exchange(at, at + step_of(walker.heading));
    world.board.entities.remove(id, from);
    world.board.entities.add(id, at);
    if (!leaves_door_open(world, id, creature.gait, from)) refresh_door(world, from);
    refresh_door(world, at);
    if (creature.gait == Gait::sneak) practise(world, id, Skill::sneaking, walker.stride_ticks);
    // Nobody needs telling at every step. Wading and climbing are heard at each.
    const bool footfall = creature.gait == Gait::run &&
                          tile_noise(at) % unsigned(world.tuning().movement.steps_per_footfall) == 0;
    if ((footfall && !has_soft_feet(world, id)) || !world.level.passage().is_open(at))
        make_noise(world, id, Sound::footsteps, at);
}

/// In a large world, waiting for the tiles that a step reads takes longer than the step.
void prefetch_step(const World& world, std::size_t place) {
    if (place >= world.entities.all<Walker>().size()) return;
    const Walker& walker = world.entities.all<Walker>()[place];
    if (walker.stepping() ? (walker.stride_ticks - 1) / 2 != walker.elapsed_ticks : walker.route.empty())
        return;
    const Tile at = world.place_of(world.entities.owners<Walker>()[place]);
    const Tile to = at + step_of(walker.stepping() ? walker.heading : walker.route.back());
    if (!world.board.size().contains(to)) return;
    __builtin_prefetch(&world.level.passage().moves()[world.board.size().index_of(at)]);
    __builtin_prefetch(&world.board.objects[to]);
    __builtin_prefetch(&world.board.owners[to]);
    world.board.entities.prefetch(to);
    if (!walker.stepping()) return;
    __builtin_prefetch(&world.board.objects[at]);
    __builtin_prefetch(&world.board.states[at]);
    world.board.entities.prefetch(at);
}

} // namespace

bool can_step(const World& world, SideId side, Tile from, Direction direction) {
    if (!world.level.passage().can_step(from, direction)) return false;
    const Tile to = from + step_of(direction);
    return !is_barred({.object = world.board.objects[to], .owner = world.board.owners[to]}, side,
                      world.kinds());
}

bool can_cross(const CreatureKind& kind, Stack stack, const Content& content) {
    if (stack.object == KindId::none)
        return kind.has(Trait::fords) && content.rules_of(stack.ground).fordable &&
               !content.kinds[stack.feature].blocks_movement;
    const TileKind& object = content.kinds[stack.object];
    return kind.has(Trait::climbs) && stack.owner != SideId::none &&
           (object.shape == Shape::block || object.opens);
}

bool can_move(const World& world, const Creature& creature, Tile from, Direction direction) {
    if (can_step(world, creature.side, from, direction)) return true;
    const CreatureKind& kind = world.content->rules_of(creature.species);
    const Passage& passage = world.level.passage();
    const Tile to = from + step_of(direction);
    if (!kind.faction || !world.board.size().contains(to)) return false;
    if (is_diagonal(direction) && !(passage.is_open({from.x, to.y}) && passage.is_open({to.x, from.y})))
        return false;
    const Stack stack = world.board.at(to);
    return can_cross(kind, stack, *world.content) ||
           (passage.is_open(to) && !is_barred(stack, creature.side, world.kinds()));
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
    std::size_t ahead = 16;
    world.entities.each<Walker>([&](EntityId id, Walker& walker) {
        prefetch_step(world, ahead++);
        const bool comes_to_rest = !walker.stepping() && walker.stride_ticks > 0 && walker.route.empty();
        if (!walker.stepping()) walker.stride_ticks = walker.elapsed_ticks = 0;
        if (const EntityId mover = comes_to_rest ? make_room(world, id) : EntityId{}; mover && mover != id)
            begin_step(world, mover, world.entities.get<Walker>(mover));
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
