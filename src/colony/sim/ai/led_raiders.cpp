#include "colony/sim/ai/led_raiders.hpp"

#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/fort/garrison_ai.hpp"
#include "colony/sim/movement/movement.hpp"

namespace colony {
namespace {

/// It follows a creature only while its side can see it, and a guard only on the fort's ground.
void track_target(const World& world, EntityId id, Led& led) {
    const Creature* quarry = world.entities.find<Creature>(led.target);
    if (!quarry || !world.side_of(id).sees(*quarry)) return;
    const Duty* duty = world.entities.find<Duty>(id);
    const Tile at = world.place_of(led.target);
    if (!duty || is_garrison_ground(world, world.forts[duty->fort], at)) led.at = at;
}

} // namespace

bool follow_lead(World& world, EntityId id) {
    Led* led = world.entities.find<Led>(id);
    if (!led || led->has_arrived) return false;
    track_target(world, id, *led);
    const bool hurries = world.entities.find<Duty>(id) || world.entities.find<Creature>(led->target);
    world.entities.get<Creature>(id).gait = led->sneaks ? Gait::sneak : hurries ? Gait::run : Gait::walk;
    const MoveResult result =
        led->target ? pursue(world, id, led->target, led->at) : go_to(world, id, led->at);
    if (result == MoveResult::on_the_way) return true;
    *led = {.at = world.place_of(id), .facing = led->facing, .sneaks = led->sneaks, .has_arrived = true};
    return false;
}

bool hold_led_post(World& world, EntityId id) {
    Led* led = world.entities.find<Led>(id);
    if (!led) return false;
    world.entities.get<Creature>(id).gait = led->sneaks ? Gait::sneak : Gait::walk;
    const MoveResult result = go_to(world, id, led->at);
    if (result == MoveResult::no_way) led->at = world.place_of(id);
    if (result == MoveResult::on_the_way) return true;
    led->facing ? void(world.entities.get<Gaze>(id).wanted = *led->facing) : scan(world, id);
    return true;
}

} // namespace colony
