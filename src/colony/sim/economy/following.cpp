#include "colony/sim/economy/following.hpp"

namespace colony {

MoveResult follow(World& world, EntityId id, Job& job) {
    const Settler* leader = world.entities.find<Settler>(job.target);
    if (!leader || job.target == id) return MoveResult::arrived;
    world.entities.get<Settler>(id).sneaking = leader->sneaking;
    world.entities.get<Creature>(id).gait = leader->sneaking ? Gait::sneak : Gait::walk;
    job.at = world.place_of(job.target);
    return go_beside(world, id, job.at) == MoveResult::no_way ? MoveResult::no_way : MoveResult::on_the_way;
}

bool follows(const World& world, EntityId id, EntityId leader) {
    const Job* job = world.entities.find<Job>(id);
    return job && job->task == Task::follow && job->target == leader;
}

bool has_followers(const World& world, EntityId leader) {
    return std::ranges::any_of(world.entities.owners<Job>(),
                               [&](EntityId id) { return follows(world, id, leader); });
}

std::vector<EntityId> within_call_of(const World& world, EntityId leader) {
    const int reach = world.content->stealth.sound_radius[std::size_t(Sound::call)];
    std::vector<EntityId> ids;
    world.each_settler(world.side_of(leader).id, [&](EntityId id, const Settler&) {
        const bool is_near = steps_between(world.place_of(id), world.place_of(leader)) <= reach;
        if (id != leader && !world.side_of(id).has_in_hand(id) && (is_near || follows(world, id, leader)))
            ids.push_back(id);
    });
    return ids;
}

} // namespace colony
