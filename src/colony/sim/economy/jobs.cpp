#include "colony/sim/economy/jobs.hpp"

#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/following.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/economy/sly_jobs.hpp"
#include "colony/sim/movement/movement.hpp"

namespace colony {
namespace {

MoveResult guard(World& world, EntityId id, const Job& job) {
    const MoveResult result = go_to(world, id, job.at);
    if (result == MoveResult::arrived) world.entities.get<Gaze>(id).wanted = job.facing;
    return result == MoveResult::no_way ? result : MoveResult::on_the_way;
}

MoveResult patrol(World& world, EntityId id, Job& job) {
    const MoveResult result = go_to(world, id, job.at);
    if (result != MoveResult::arrived) return result;
    scan(world, id);
    if (++job.progress >= world.tuning().work.patrol_pause_ticks)
        job = {.task = job.task, .at = job.other.value_or(job.at), .other = job.at};
    return MoveResult::on_the_way;
}

/// Goes back and forth until the pile is gone.
MoveResult haul(World& world, EntityId id, const Job& job) {
    const Settler& settler = world.entities.get<Settler>(id);
    const bool more = bool(world.first_with<Pile>(job.at));
    if (!world.has_camps() && (!more || settler.carried.total() >= world.content->settlers.carries))
        return MoveResult::arrived;
    if (!more || settler.carried.total() >= world.content->settlers.carries) {
        const MoveResult result = settler.carried.any() ? unload(world, id) : MoveResult::arrived;
        return result == MoveResult::arrived && more ? MoveResult::on_the_way : result;
    }
    const MoveResult result = go_beside(world, id, job.at);
    if (result != MoveResult::arrived) return result;
    pick_up(world, id, job.at);
    return MoveResult::on_the_way;
}

MoveResult attack(World& world, EntityId id, Job& job) {
    if (!world.entities.alive(job.target)) return MoveResult::arrived;
    const Creature* creature = world.entities.find<Creature>(job.target);
    if (creature && world.side_of(id).sees(*creature)) job.at = world.place_of(job.target);
    if (creature && stalk(world, id, job.target)) return MoveResult::on_the_way;
    return pursue(world, id, job.target, job.at);
}

MoveResult dismantle(World& world, EntityId id, Job& job) {
    if (const MoveResult result = go_beside(world, id, job.at); result != MoveResult::arrived) return result;
    const KindRules& rules = world.rules_at(job.at);
    Side& side = world.side_of(id);
    const int percent = world.tuning().work.dismantling_percent;
    if (world.board.owners[job.at] != side.id || !rules.buildable) return MoveResult::no_way;
    if (!work_on(world, id, job.at, job.progress, rules.work_minutes * percent / 100))
        return MoveResult::on_the_way;
    const Items salvage = salvage_from(world, side, world.board.objects[job.at]);
    side.stores.found += salvage;
    remove_object(world, job.at);
    drop_items(world, job.at, salvage);
    pick_up(world, id, job.at);
    return MoveResult::arrived;
}

MoveResult carry_on(World& world, EntityId id, Job& job) {
    switch (job.task) {
        case Task::move: return go_to(world, id, job.at);
        case Task::guard: return guard(world, id, job);
        case Task::patrol: return patrol(world, id, job);
        case Task::gather: return harvest(world, id, job.at, job.progress);
        case Task::haul: return haul(world, id, job);
        case Task::attack: return attack(world, id, job);
        case Task::build: return build(world, id, job);
        case Task::dismantle: return dismantle(world, id, job);
        case Task::douse: return douse(world, id, job);
        case Task::carry: return carry(world, id, job);
        case Task::put_down: return put_down(world, id, job);
        case Task::follow: return follow(world, id, job);
        case Task::peek: return peek(world, id, job);
    }
    return MoveResult::no_way;
}

/// Fitting the part is long work, so another takes it over while its builder sleeps.
bool has_builder(const World& world, const BuildSite& site, Tile at) {
    const Job* job = world.entities.find<Job>(site.builder);
    if (!job || job->at != at) return false;
    const Side& side = world.side(site.side);
    const bool is_fitting = needs_part(*world.content, side, site.kind) && site.work > 0;
    const Activity activity = world.entities.get<Settler>(site.builder).activity;
    return !is_fitting || (activity != Activity::going_to_bed && activity != Activity::sleeping);
}

EntityId nearest_open_site(const World& world, EntityId id, Tile home) {
    const auto rank = [&](EntityId site) {
        return std::pair(distance_squared(world.place_of(site), world.place_of(id)), site);
    };
    EntityId nearest;
    world.each_within<BuildSite>(
        Rect::around(home, world.tuning().work.building_radius),
        [&](EntityId site_id, const BuildSite& site) {
            if (site.side != world.side_of(id).id) return;
            if (world.clock.now < site.retry_at || has_builder(world, site, world.place_of(site_id))) return;
            if (!shortfall_of(world, site).any() && (!nearest || rank(site_id) < rank(nearest)))
                nearest = site_id;
        });
    return nearest;
}

} // namespace

void assign(World& world, EntityId id, const Job& job) {
    world.entities.add(id, job);
    world.entities.get<Settler>(id).activity = Activity::working;
    world.entities.get<Eyes>(id).open = true;
    halt(world, id);
    if (BuildSite* site = job.task == Task::build
                              ? world.entities.find<BuildSite>(world.site_at(world.side_of(id).id, job.at))
                              : nullptr) {
        site->builder = id;
    }
}

void end_job(World& world, EntityId id) {
    world.entities.remove<Job>(id);
    Settler& settler = world.entities.get<Settler>(id);
    settler.activity = Activity::resting;
    settler.wait_ticks = world.tuning().work.shortest_rest_ticks;
    // Someone who has been told to sneak stays low for as long as they are away from home.
    if (steps_between(world.place_of(id), settler.home) <= 1 && !world.side_of(id).has_in_hand(id) &&
        world.has_camps())
        settler.sneaking = false;
    halt(world, id);
}

void do_job(World& world, EntityId id) {
    Job& job = world.entities.get<Job>(id);
    const bool hurries = job.task == Task::move || job.task == Task::attack || job.task == Task::carry;
    const bool sneaking = world.entities.get<Settler>(id).sneaking;
    world.entities.get<Creature>(id).gait = sneaking ? Gait::sneak : hurries ? Gait::run : Gait::walk;

    const MoveResult result = carry_on(world, id, job);
    if (result == MoveResult::on_the_way) return;
    const bool on_their_own = !world.side_of(id).has_in_hand(id);
    // The way out of a fort is for the player to choose.
    const auto holds_it = [&](const Fort& fort) { return fort.bounds().contains(job.at); };
    if (result == MoveResult::arrived && (job.task == Task::gather || job.task == Task::dismantle) &&
        on_their_own && world.has_camps() && std::ranges::none_of(world.forts, holds_it)) {
        job = {.task = Task::haul, .at = job.at};
        return;
    }
    if (result == MoveResult::no_way) {
        emote(world, id, Feeling::stuck);
        BuildSite* site = world.entities.find<BuildSite>(world.site_at(world.side_of(id).id, job.at));
        if (site && site->hold_up == HoldUp::none)
            site->retry_at = world.clock.now + world.tuning().work.given_up_minutes * ticks_per_minute;
    }
    if (const std::optional<Post> post = job.post) {
        return assign(world, id,
                      {.task = post->far_end ? Task::patrol : Task::guard,
                       .at = post->at,
                       .other = post->far_end,
                       .facing = post->facing});
    }
    const bool afield = steps_between(world.place_of(id), world.entities.get<Settler>(id).home) >
                        world.tuning().combat.leash_tiles;
    const bool holds_position = result == MoveResult::arrived && (job.task == Task::move || afield);
    end_job(world, id);
    Settler& settler = world.entities.get<Settler>(id);
    // Whoever was sent somewhere waits there a while for the next order.
    if (holds_position) settler.wait_ticks = world.tuning().work.holds_position_minutes * ticks_per_minute;
    if (result == MoveResult::no_way) settler.wait_ticks = world.tuning().work.stuck_ticks;
}

bool find_work(World& world, EntityId id) {
    const Settler& settler = world.entities.get<Settler>(id);
    if (const EntityId body = settler.burden ? settler.burden : body_to_fetch(world, id);
        body && world.entities.get<Body>(body).can_join(world.side_of(id).id)) {
        assign(world, id, {.task = Task::carry, .at = world.place_of(body), .target = body});
        return true;
    }
    std::optional<Job> job;
    // A site that fails is put off, so each turn of this finds another.
    constexpr int most_surveys = 4;
    EntityId site;
    for (int surveys = 0; surveys < most_surveys && !site; ++surveys) {
        site = nearest_open_site(world, id, settler.home);
        if (!site) break;
        if (!survey_site(world, id, site)) site = {};
    }
    if (site) {
        job = {.task = Task::build, .at = world.place_of(site)};
    } else if (settler.carried.any()) {
        job = {.task = Task::haul, .at = settler.home};
    } else {
        world.each_within<Pile>(Rect::around(settler.home, world.tuning().work.tidying_radius),
                                [&](EntityId pile, const Pile&) {
                                    const Tile at = world.place_of(pile);
                                    const auto fetches_it = [&](const Job& other) { return other.at == at; };
                                    if (job || !world.side_of(id).map.fog.visible()[at] ||
                                        std::ranges::any_of(world.entities.all<Job>(), fetches_it))
                                        return;
                                    job = {.task = Task::haul, .at = at};
                                });
    }
    if (job) assign(world, id, *job);
    return job.has_value();
}

Items shortfall_of(const World& world, const BuildSite& site) {
    const Settler* builder = world.entities.find<Settler>(site.builder);
    const Items lacking = cost_of(world, world.side(site.side), site.kind)
                              .beyond(site.delivered + world.side(site.side).stores.stock +
                                      (builder ? builder->carried : Items{}));
    return lacking.beyond(world.content->only(&ItemKind::foraged, lacking));
}

} // namespace colony
