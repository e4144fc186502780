#include "colony/sim/commands/direct_control.hpp"

#include "colony/sim/ai/needs.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/sly_jobs.hpp"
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
    if (const EntityId body = body_at(world, tile); body && !tended_by(world, body))
        return Usable{UseKind::lift, tile, body};
    if (is_fire(rules) && world.board.states[tile] != 0) return Usable{UseKind::douse, tile};
    if (world.kinds()[world.board.objects[tile]].opens && world.level.opacity()[tile])
        return Usable{UseKind::peek, tile};
    if (world.site_at(side.id, tile)) return Usable{UseKind::build, tile};
    if (rules.yields.any()) return Usable{UseKind::gather, tile};
    // Nobody who is creeping along a palisade means to hack at it.
    if (is_enemy_building(world, side, world.board.at(tile)) && rules.health > 0 &&
        !(settler.sneaking && rules.piece == Piece::palisade))
        return Usable{UseKind::attack, tile, world.first_with<Structure>(tile)};
    if (!side.may_use(world.board.owners[tile]) || !world.has_camps()) return std::nullopt;
    if (source_at(world, side, tile)) return Usable{UseKind::consume, tile};
    if (tile == settler.home && rules.machine) return Usable{UseKind::unload, tile};
    if (rules.machine && has_switch(*rules.machine))
        return Usable{UseKind::flip_switch, tile, world.first_with<Machine>(tile)};
    if (rules.serves == Need::sleep && underfoot) return Usable{UseKind::sleep, tile};
    return std::nullopt;
}

/// A sneak who is a step short of an unaware enemy closes in by themselves.
std::optional<Usable> quarry_near(const World& world, EntityId id) {
    std::optional<Usable> found;
    if (!world.entities.get<Settler>(id).sneaking) return found;
    for (const Tile tile : Rect::around(world.place_of(id), 2).clipped(world.board.size())) {
        const EntityId enemy = enemy_in_sight(world, world.side_of(id), tile);
        if (enemy && !found && is_open_to_takedown(world, enemy))
            found = Usable{UseKind::take_down, tile, enemy};
    }
    return found;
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

EntityId known_body_at(const World& world, const Side& side, Tile tile) {
    const EntityId id = body_at(world, tile);
    if (!id) return {};
    const Body& body = world.entities.get<Body>(id);
    // A survivor calls out to whoever has found their ruin.
    const bool known =
        body.side == side.id || (body.side ? side.map.fog.visible()[tile] : side.map.fog.known()[tile]);
    return known ? id : EntityId{};
}

bool follow_steering(World& world, EntityId id) {
    Side& colony = world.side_of(id);
    Control& control = colony.controls[std::size_t(colony.holder_of(id))];
    const std::optional<Direction> wanted = control.held ? control.held : control.tapped;
    control.tapped.reset();
    if (!wanted) return false;
    end_job(world, id);
    world.entities.get<Eyes>(id).open = true;
    world.entities.get<Gaze>(id).wanted = *wanted;
    world.entities.get<Creature>(id).gait =
        world.entities.get<Settler>(id).sneaking ? Gait::sneak : Gait::run;
    // Walking slantwise into a wall slides along it.
    for (const int veer : {0, 1, -1}) {
        const Direction way = turned(*wanted, veer);
        if ((veer != 0 && !is_diagonal(*wanted)) || !can_step(world, colony.id, world.place_of(id), way))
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
        return can_take_down(world, id, enemy->target) ? Usable{UseKind::take_down, enemy->at, enemy->target}
                                                       : enemy;
    if (world.entities.get<Settler>(id).burden) {
        const auto hiding_place = [&](Tile tile) {
            return world.rules_at(tile).piece == Piece::hiding_place
                       ? std::optional(Usable{UseKind::put_down, tile})
                       : std::nullopt;
        };
        return first_of(hiding_place).value_or(Usable{UseKind::put_down, at});
    }
    const std::optional<Usable> thing = first_of([&](Tile tile) {
        return thing_at(world, world.side_of(id), world.entities.get<Settler>(id), tile, tile == at);
    });
    return thing ? thing : quarry_near(world, id);
}

void use(World& world, EntityId id, const Usable& usable) {
    end_job(world, id);
    world.entities.get<Eyes>(id).open = true;
    NeedsOf needs(world, id, world.entities.get<Settler>(id));
    switch (usable.kind) {
        case UseKind::take_down:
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
        case UseKind::douse: return assign(world, id, {.task = Task::douse, .at = usable.at});
        case UseKind::lift: return lift_body(world, id, usable.target);
        case UseKind::put_down: return put_body_down(world, id, usable.at);
        case UseKind::peek:
            world.entities.get<Settler>(id).sneaking = true;
            return assign(world, id, {.task = Task::peek, .at = usable.at});
    }
}

} // namespace colony
