#include "colony/sim/jobs.hpp"

#include "colony/sim/combat.hpp"
#include "colony/sim/labour.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/objects.hpp"

namespace colony {
namespace {

/// Idle settlers take on work this far from home.
constexpr int working_radius = 48;
constexpr int tidying_radius = 14;
constexpr int patrol_pause_ticks = 2 * ticks_per_second;

Going guard(World& world, EntityId id, const Job& job) {
    const Going going = go_to(world, id, job.at);
    if (going == Going::arrived) world.entities.get<Gaze>(id).wanted = job.facing;
    return going == Going::no_way ? going : Going::on_the_way;
}

Going patrol(World& world, EntityId id, Job& job) {
    const Going going = go_to(world, id, job.at);
    if (going != Going::arrived) return going;
    scan(world, id);
    if (++job.progress >= patrol_pause_ticks)
        job = {.task = job.task, .at = job.other.value_or(job.at), .other = job.at};
    return Going::on_the_way;
}

/// Goes back and forth until the pile is gone.
Going haul(World& world, EntityId id, const Job& job) {
    const Settler& settler = world.entities.get<Settler>(id);
    const bool more = bool(world.first_with<Pile>(job.at));
    if (!more || settler.carried.total() >= world.content->settlers.carries) {
        const Going going = settler.carried.any() ? unload(world, id) : Going::arrived;
        return going == Going::arrived && more ? Going::on_the_way : going;
    }
    const Going going = go_beside(world, id, job.at);
    if (going != Going::arrived) return going;
    pick_up(world, id, job.at);
    return Going::on_the_way;
}

Going attack(World& world, EntityId id, Job& job) {
    if (!world.entities.alive(job.target)) return Going::arrived;
    const Creature* creature = world.entities.find<Creature>(job.target);
    if (creature && creature->seen) job.at = world.place_of(job.target);
    return pursue(world, id, job.target, job.at);
}

/// Half of what it cost comes back.
Going dismantle(World& world, EntityId id, Job& job) {
    if (const Going going = go_beside(world, id, job.at); going != Going::arrived) return going;
    const KindRules& rules = world.rules_at(job.at);
    if (!world.board.built[job.at] || !rules.buildable) return Going::no_way;
    if (!toil(world, id, job.at, job.progress, rules.work_minutes / 2)) return Going::on_the_way;
    Items salvage;
    for (const Item item : all_items) salvage[item] = (rules.cost[item] + 1) / 2;
    world.stores.found += salvage;
    remove_object(world, job.at);
    drop_items(world, job.at, salvage);
    pick_up(world, id, job.at);
    return Going::arrived;
}

Going carry_on(World& world, EntityId id, Job& job) {
    switch (job.task) {
        case Task::move: return go_to(world, id, job.at);
        case Task::guard: return guard(world, id, job);
        case Task::patrol: return patrol(world, id, job);
        case Task::gather: return harvest(world, id, job.at, job.progress);
        case Task::haul: return haul(world, id, job);
        case Task::attack: return attack(world, id, job);
        case Task::build: return build(world, id, job);
        case Task::dismantle: return dismantle(world, id, job);
    }
    return Going::no_way;
}

bool is_working_at(const World& world, EntityId id, Tile at) {
    const Job* job = world.entities.find<Job>(id);
    return job && job->at == at;
}

EntityId nearest_open_site(const World& world, EntityId id, Tile home) {
    const auto rank = [&](EntityId site) {
        return std::pair(distance_squared(world.place_of(site), world.place_of(id)), site);
    };
    EntityId nearest;
    world.each_within<Site>(Rect::around(home, working_radius), [&](EntityId site_id, const Site& site) {
        if (world.clock.now < site.retry_at || is_working_at(world, site.builder, world.place_of(site_id)))
            return;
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
    if (Site* site =
            job.task == Task::build ? world.entities.find<Site>(world.first_with<Site>(job.at)) : nullptr) {
        site->builder = id;
    }
}

void end_job(World& world, EntityId id) {
    world.entities.remove<Job>(id);
    Settler& settler = world.entities.get<Settler>(id);
    settler.activity = Activity::resting;
    settler.wait_ticks = ticks_per_second / 2;
    // Someone who has been told to sneak stays low for as long as they are away from home.
    if (steps_between(world.place_of(id), settler.home) <= 1 && world.control.settler != id)
        settler.sneaking = false;
    halt(world, id);
}

void do_job(World& world, EntityId id) {
    Job& job = world.entities.get<Job>(id);
    const bool hurries = job.task == Task::move || job.task == Task::attack;
    const bool sneaking = world.entities.get<Settler>(id).sneaking;
    world.entities.get<Creature>(id).gait = sneaking ? Gait::sneak : hurries ? Gait::run : Gait::walk;

    const Going going = carry_on(world, id, job);
    if (going == Going::on_the_way) return;
    const bool on_their_own = world.control.settler != id;
    if (going == Going::arrived && (job.task == Task::gather || job.task == Task::dismantle) &&
        on_their_own) {
        job = {.task = Task::haul, .at = job.at};
        return;
    }
    if (going == Going::no_way) {
        emote(world, id, Feeling::stuck);
        Site* site = world.entities.find<Site>(world.first_with<Site>(job.at));
        if (site && site->hold_up == HoldUp::none) site->retry_at = world.clock.now + ticks_per_hour / 2;
    }
    if (const std::optional<Post> post = job.post) {
        return assign(world, id,
                      {.task = post->far_end ? Task::patrol : Task::guard,
                       .at = post->at,
                       .other = post->far_end,
                       .facing = post->facing});
    }
    const bool afield = steps_between(world.place_of(id), world.entities.get<Settler>(id).home) > leash_tiles;
    const bool holds_position =
        going == Going::arrived && (job.task == Task::move || (job.task == Task::attack && afield));
    end_job(world, id);
    Settler& settler = world.entities.get<Settler>(id);
    // Whoever was sent somewhere waits there a while for the next order.
    if (holds_position) settler.wait_ticks = 2 * ticks_per_hour;
    if (going == Going::no_way) settler.wait_ticks = 3 * ticks_per_second;
}

bool find_work(World& world, EntityId id) {
    const Settler& settler = world.entities.get<Settler>(id);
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
        world.each_within<Pile>(Rect::around(settler.home, tidying_radius), [&](EntityId pile, const Pile&) {
            const Tile at = world.place_of(pile);
            const auto fetches_it = [&](const Job& other) { return other.at == at; };
            if (job || !world.colony.fog.visible()[at] ||
                std::ranges::any_of(world.entities.all<Job>(), fetches_it))
                return;
            job = {.task = Task::haul, .at = at};
        });
    }
    if (job) assign(world, id, *job);
    return job.has_value();
}

Items shortfall_of(const World& world, const Site& site) {
    const Settler* builder = world.entities.find<Settler>(site.builder);
    Items lacking = world.content->rules_of(site.kind).cost.beyond(site.delivered + world.stores.stock +
                                                                   (builder ? builder->carried : Items{}));
    lacking[Item::wood] = lacking[Item::stone] = 0;
    return lacking;
}

} // namespace colony
