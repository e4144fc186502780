#include "colony/sim/tick.hpp"

#include "colony/sim/awareness.hpp"
#include "colony/sim/creatures.hpp"
#include "colony/sim/decisions.hpp"
#include "colony/sim/detection.hpp"
#include "colony/sim/hearing.hpp"
#include "colony/sim/knowledge.hpp"
#include "colony/sim/machines.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/raider_camp.hpp"
#include "colony/sim/raiders.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

void route_power(World& world) {
    ration_power(world.power, world.bus, *world.content, world.daylight);
    switch_machines(world);
}

void update_light(World& world) {
    carry_torches(world);
    world.lamps.update(world.opacity);
}

void update_flow(World& world) {
    world.food_flow.update(world.colony.passage);
    world.water_flow.update(world.colony.passage);
}

} // namespace

void tick(World& world, Timings* timings) {
    Stopwatch watch(timings);
    world.clock.now = world.clock.now + 1;
    world.daylight = daylight_at(world.clock.time(), world.content->day);
    watch.lap("clock");
    age_needs(world);
    decide_settlers(world);
    decide_raiders(world);
    heal_and_bury(world);
    produce_raiders(world);
    watch.lap("decisions");
    move_creatures(world);
    turn_heads(world.entities);
    watch.lap("movement");
    burn_power_cell(world);
    route_power(world);
    meter_power(world.power, world.bus, world.entities, *world.content, world.daylight, world.clock.now);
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
    tell_story(world);
    world.bus.sweep();
    watch.lap("sweep");
}

void settle(World& world) {
    world.daylight = daylight_at(world.clock.time(), world.content->day);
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
