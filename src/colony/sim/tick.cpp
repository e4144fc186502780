#include "colony/sim/tick.hpp"

#include "colony/sim/ai/raider_ai.hpp"
#include "colony/sim/ai/settler_ai.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/founding/faction_camps.hpp"
#include "colony/sim/mission/logging.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

void route_power(World& world) {
    for (Side& colony : world.colonies())
        ration_power(colony.power, colony.id, world.bus, *world.content, world.level.daylight);
    switch_machines(world);
}

void update_light(World& world) {
    carry_torches(world);
    world.level.update_lamps();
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
    world.clock.now = world.clock.now + 1;
    update_sky(world);
    watch.lap("clock");
    age_needs(world);
    decide_settlers(world);
    decide_raiders(world);
    heal_and_bury(world);
    produce_raiders(world);
    watch.lap("decisions");
    move_creatures(world);
    turn_heads(world);
    watch.lap("movement");
    for (Side& colony : world.colonies()) burn_fuel(world, colony);
    route_power(world);
    report_power(world.bus, world.entities, *world.content, world.level.daylight);
    for (Side& colony : world.colonies())
        meter_power(colony.power, colony.id, world.bus, world.entities, world.clock.now);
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
    for (Side& colony : world.colonies()) {
        update_log(world, colony);
        check_objectives(world, colony);
    }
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
