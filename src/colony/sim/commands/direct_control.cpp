#include "colony/sim/commands/direct_control.hpp"

#include "colony/sim/ai/needs.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

std::optional<Usable> enemy_at(const World& world, const Side& side, Tile tile) {
    const EntityId enemy = enemy_in_sight(world, side, tile);
    return enemy ? std::optional(Usable{UseKind::attack, tile, enemy}) : std::nullopt;
}

std::optional<Usable> thing_at(const World& world, const Side& side, const Settler& settler, Tile tile,
                               bool underfoot) {
    const KindRules& rules = world.rules_at(tile);
    const bool has_room = settler.carried.total() < world.content->settlers.carries;
    if (world.first_with<Pile>(tile) && has_room) return Usable{UseKind::pick_up, tile};
    if (world.site_at(side.id, tile)) return Usable{UseKind::build, tile};
    if (rules.yields.any()) return Usable{UseKind::gather, tile};
    if (is_enemy_building(world, side, world.board.at(tile)) && rules.health > 0)
        return Usable{UseKind::attack, tile, world.first_with<Structure>(tile)};
    if (!side.may_use(world.board.owners[tile])) return std::nullopt;
    if (source_at(world, side, tile)) return Usable{UseKind::consume, tile};
    if (tile == settler.home && rules.machine) return Usable{UseKind::unload, tile};
    if (rules.machine && has_switch(*rules.machine))
        return Usable{UseKind::flip_switch, tile, world.first_with<Machine>(tile)};
    if (rules.serves == Need::sleep && underfoot) return Usable{UseKind::sleep, tile};
    return std::nullopt;
}

} // namespace

EntityId enemy_in_sight(const World& world, const Side& side, Tile tile) {
    EntityId found;
    world.board.entities.each_at(tile, [&](EntityId id) {
        if (const Creature* creature = world.entities.find<Creature>(id);
            creature && side.sees_enemy(*creature))
            found = id;
    });
    return found;
}

bool follow_steering(World& world, SideId colony) {
    Control& control = world.side(colony).control;
    const std::optional<Direction> wanted = control.held ? control.held : control.tapped;
    control.tapped.reset();
    if (!wanted) return false;
    const EntityId id = control.settler;
    end_job(world, id);
    world.entities.get<Eyes>(id).open = true;
    world.entities.get<Gaze>(id).wanted = *wanted;
    world.entities.get<Creature>(id).gait =
        world.entities.get<Settler>(id).sneaking ? Gait::sneak : Gait::run;
    // Walking slantwise into a wall slides along it.
    for (const int veer : {0, 1, -1}) {
        const Direction way = turned(*wanted, veer);
        if ((veer != 0 && !is_diagonal(*wanted)) || !can_step(world, colony, world.place_of(id), way))
            continue;
        world.entities.get<Walker>(id).route.assign(1, way);
        break;
    }
    return true;
}

std::optional<Usable> usable_by(const World& world, EntityId id) {
    const Tile at = world.place_of(id);
    const Direction facing = world.entities.get<Gaze>(id).wanted;
    const auto first_of = [&](auto&& usable_at) {
        std::optional<Usable> found;
        for (const int turn : {0, 8, 1, -1, 2, -2, 3, -3, 4}) {
            const Tile tile = turn == 8 ? at : at + step_of(turned(facing, turn));
            if (!found && world.board.size().contains(tile) && within_reach(world, at, tile))
                found = usable_at(tile);
        }
        return found;
    };
    if (const std::optional<Usable> enemy =
            first_of([&](Tile tile) { return enemy_at(world, world.side_of(id), tile); }))
        return enemy;
    return first_of([&](Tile tile) {
        return thing_at(world, world.side_of(id), world.entities.get<Settler>(id), tile, tile == at);
    });
}

void use(World& world, EntityId id, const Usable& usable) {
    end_job(world, id);
    world.entities.get<Eyes>(id).open = true;
    NeedsOf needs(world, id, world.entities.get<Settler>(id));
    switch (usable.kind) {
        case UseKind::attack:
            return assign(world, id, {.task = Task::attack, .at = usable.at, .target = usable.target});
        case UseKind::pick_up: return pick_up(world, id, usable.at);
        case UseKind::build: return assign(world, id, {.task = Task::build, .at = usable.at});
        case UseKind::gather: return assign(world, id, {.task = Task::gather, .at = usable.at});
        case UseKind::consume:
            return needs.begin_consuming(*source_at(world, world.side_of(id), usable.at)->serves, usable.at);
        case UseKind::unload: return void(unload(world, id));
        case UseKind::flip_switch:
            return set_switch(world, usable.target, !world.entities.get<Machine>(usable.target).switched_on,
                              world.side_of(id).id);
        case UseKind::sleep: return needs.fall_asleep();
    }
}

Tile landing_of_stone(const Opacity& opacity, Tile from, Tile towards, int range) {
    const Tile offset = towards - from;
    const int steps = steps_between(from, towards);
    const auto share = [&](int length, int step) {
        return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
    };
    Tile landing = from;
    for (int step = 1; step <= steps; ++step) {
        const Tile next = from + Tile{share(offset.x, step), share(offset.y, step)};
        const bool sealed = opacity[{next.x, landing.y}] && opacity[{landing.x, next.y}];
        if (opacity[next] || sealed || distance_squared(from, next) > range * range) break;
        landing = next;
    }
    return landing;
}

} // namespace colony
