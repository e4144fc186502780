#include "colony/sim/economy/sly_jobs.hpp"

#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/movement/movement.hpp"

namespace colony {

bool is_fire(const KindRules& rules) {
    return rules.machine && rules.machine->light != Rgb{} && rules.machine->draws_watts == 0 &&
           rules.machine->beam_degrees == 0 && has_switch(*rules.machine);
}

MoveResult douse(World& world, EntityId id, const Job& job) {
    const MoveResult result = go_beside(world, id, job.at);
    if (result != MoveResult::arrived) return result;
    if (!is_fire(world.rules_at(job.at))) return MoveResult::no_way;
    face(world, id, job.at);
    set_switch(world, world.first_with<Machine>(job.at), false, world.side_of(id).id);
    return result;
}

MoveResult carry(World& world, EntityId id, Job& job) {
    const Settler& settler = world.entities.get<Settler>(id);
    const Body* body = world.entities.find<Body>(job.target);
    const Side& side = world.side_of(id);
    if (body && settler.burden == job.target) {
        if (!body->can_join(side.id) || side.has_in_hand(id) || !world.has_camps())
            return MoveResult::arrived;
        job.at = body->settler ? body->settler->home : side.home;
        return go_beside(world, id, job.at);
    }
    if (job.progress > 0) return MoveResult::arrived;
    const MoveResult result = go_beside(world, id, job.at);
    if (result != MoveResult::arrived) return result;
    if (!body || body->carrier || world.place_of(job.target) != job.at) return MoveResult::no_way;
    lift_body(world, id, job.target);
    job.progress = 1;
    return MoveResult::on_the_way;
}

MoveResult put_down(World& world, EntityId id, const Job& job) {
    const MoveResult result = go_beside(world, id, job.at);
    if (result != MoveResult::arrived) return result;
    const Tile at = world.level.passage().is_open(job.at) ? job.at : world.place_of(id);
    Settler& settler = world.entities.get<Settler>(id);
    if (settler.burden) {
        put_body_down(world, id, at);
    } else if (world.content->has_part(settler.carried)) {
        drop_items(world, at, settler.carried.take_all());
    }
    return result;
}

MoveResult peek(World& world, EntityId id, Job& job) {
    const MoveResult result = go_beside(world, id, job.at);
    job.progress = result == MoveResult::arrived ? 1 : 0;
    if (result != MoveResult::arrived) return result;
    face(world, id, job.at);
    return world.kinds()[world.board.objects[job.at]].opens ? MoveResult::on_the_way : MoveResult::no_way;
}

bool stalk(World& world, EntityId id, EntityId target) {
    if (!world.entities.get<Settler>(id).sneaking || !is_open_to_takedown(world, target)) return false;
    const Side& side = world.side_of(id);
    const Tile at = world.place_of(target);
    if (!side.sees(world.entities.get<Creature>(target)) || within_reach(world, world.place_of(id), at))
        return false;
    std::optional<Tile> nearest;
    for (const int turn : {4, 3, -3}) {
        const Tile back = at + step_of(turned(world.entities.get<Gaze>(target).facing, turn));
        if (!side.map.passage.is_open(back) || !within_reach(world, back, at)) continue;
        if (!nearest ||
            distance_squared(back, world.place_of(id)) < distance_squared(*nearest, world.place_of(id)))
            nearest = back;
    }
    return nearest && go_to(world, id, *nearest) == MoveResult::on_the_way;
}

EntityId body_to_fetch(const World& world, EntityId id) {
    const Side& side = world.side_of(id);
    const Tile home = world.entities.get<Settler>(id).home;
    for (const EntityId other : world.entities.owners<Body>()) {
        const Body& body = world.entities.get<Body>(other);
        if (body.side != side.id || body.carrier || tended_by(world, other)) continue;
        if (steps_between(world.place_of(other), home) <= world.tuning().combat.leash_tiles &&
            std::ranges::count(world.entities.all<Job>(), other, &Job::target) == 0)
            return other;
    }
    return {};
}

} // namespace colony
