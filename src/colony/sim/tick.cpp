#include "colony/sim/tick.hpp"

#include "colony/sim/ai/raider_ai.hpp"
#include "colony/sim/ai/settler_ai.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/fort/garrison_ai.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/founding/faction_camps.hpp"
#include "colony/sim/founding/ruins.hpp"
#include "colony/sim/mission/logging.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/parallel.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/raids/raids.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

void route_power(World& world) {
    for (Side& colony : world.colonies())
        ration_power(colony.power, colony.id, world.bus, *world.content, world.level.daylight);
    switch_machines(world);
}

/// Returns whether the sun moves in this tick. A mission may slow it or stop it, and the batteries with it.
bool advance_clock(World& world) {
    const Tick before = std::exchange(world.clock.now, world.clock.now + 1);
    if (!world.mission ||
        world.mission->clock_ticks_by(world.clock.now) > world.mission->clock_ticks_by(before))
        return true;
    --world.clock.start.ticks;
    return false;
}

void book_power(World& world) {
    report_power(world.bus, world.entities, *world.content, world.level.daylight);
    for (Side& colony : world.colonies())
        meter_power(colony.power, colony.id, world.bus, world.entities, world.clock.now);
}

void judge_colonies(World& world) {
    for (Side& colony : world.colonies()) {
        search_for(world, colony);
        update_log(world, colony);
        if (!world.mission) check_objectives(world, colony);
    }
    if (world.mission && run_script(world)) settle(world);
}

void update_light(World& world) {
    move_loose_lights(world);
    const auto run = [&](std::size_t count, const auto& task) { share_tasks(world, count, task); };
    world.level.lamps.update(world.level.opacity(), threads_for(world), std::cref(run));
}

void update_flow(World& world) {
    for (Side& colony : world.colonies()) {
        colony.food_flow.update(colony.map.passage);
        colony.water_flow.update(colony.map.passage);
    }
}

} // namespace

void tick(World& world, Timings* timings) {
    Stopwatch watch(timings);
    const bool time_passes = advance_clock(world);
    update_sky(world);
    watch.lap("clock");
    if (!world.mission) age_needs(world);
    plan_routes_ahead(world);
    decide_settlers(world);
    forget_routes_ahead(world);
    decide_raiders(world);
    decide_garrisons(world);
    heal_and_bury(world);
    produce_raiders(world);
    keep_forts(world);
    send_raiders(world);
    for (Side& colony : world.colonies()) find_ruins(world, colony);
    watch.lap("decisions");
    move_creatures(world);
    turn_heads(world);
    tend_bodies(world);
    tend_flares(world);
    show_awareness(world);
    watch.lap("movement");
    for (Side& colony : world.colonies()) burn_fuel(world, colony);
    route_power(world);
    if (time_passes) book_power(world);
    watch.lap("power");
    update_light(world);
    watch.lap("light");
    update_sight(world);
    watch.lap("sight");
    spot_creatures(world);
    update_awareness(world);
    hear_noises(world);
    watch.lap("detection");
    update_flow(world);
    watch.lap("flow");
    judge_colonies(world);
    world.bus.sweep();
    watch.lap("sweep");
}

void settle(World& world) {
    update_sky(world);
    route_power(world);
    refresh_caches(world);
}

void refresh_caches(World& world) {
    update_light(world);
    update_sight(world);
    spot_creatures(world);
    update_flow(world);
}

} // namespace colony
