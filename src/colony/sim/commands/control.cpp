#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/commands/rules.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/economy/following.hpp"
#include "colony/sim/economy/jobs.hpp"

namespace colony {
namespace {

constexpr const char* nobody_controlled = "Nobody is under direct control.";

/// Whoever follows stops and waits. If nobody did, those at hand fall in.
void beckon(World& world, EntityId leader) {
    const bool halts = has_followers(world, leader);
    for (const EntityId id : within_call_of(world, leader)) {
        if (halts) {
            if (follows(world, id, leader)) end_job(world, id);
        } else {
            assign(world, id, {.task = Task::follow, .at = world.place_of(leader), .target = leader});
        }
    }
}

} // namespace

Refusal refusal(const World& world, const Side& issuer, Seat, const TakeControl& command) {
    return !command.settler || world.settler_of(issuer.id, command.settler)
               ? Refusal()
               : "Only a living settler of this colony can be controlled.";
}

void apply(World& world, Side& issuer, Seat seat, const TakeControl& command) {
    if (const EntityId released = issuer.control(seat).settler) set_torch(world, released, false);
    issuer.controls.resize(std::max(issuer.controls.size(), std::size_t(seat) + 1));
    issuer.controls[std::size_t(seat)] = {command.settler};
    if (!command.settler) return;
    end_job(world, command.settler);
    restock(world, command.settler);
    world.entities.get<Eyes>(command.settler).open = true;
}

Refusal refusal(const World&, const Side& issuer, Seat seat, const Steer& command) {
    if (!is_among(command.direction.value_or(Direction{}), neighbours)) return "There is no such direction.";
    return issuer.control(seat).settler ? Refusal() : nobody_controlled;
}

void apply(World&, Side& issuer, Seat seat, const Steer& command) {
    Control& control = issuer.controls[std::size_t(seat)];
    if (command.direction && !control.held) control.tapped = command.direction;
    control.held = command.direction;
}

Refusal refusal(const World& world, const Side& issuer, Seat seat, const Perform& command) {
    const EntityId id = issuer.control(seat).settler;
    if (!id) return nobody_controlled;
    if (!is_among(command.deed, deed_names)) return "There is no such thing to do.";
    if (command.towards && !world.board.size().contains(*command.towards)) return off_the_map;
    if (command.deed == Deed::throw_stone)
        return refusal(world, issuer, Throw{id, Missile::stone, command.towards});
    if (command.deed == Deed::beckon && within_call_of(world, id).empty()) return "Nobody is near enough.";
    return command.deed != Deed::use || usable_by(world, id) ? Refusal() : "There is nothing here to use.";
}

void apply(World& world, Side& issuer, Seat seat, const Perform& command) {
    const EntityId id = issuer.control(seat).settler;
    Settler& settler = world.entities.get<Settler>(id);
    switch (command.deed) {
        case Deed::toggle_sneak:
            settler.sneaking = !settler.sneaking;
            world.entities.get<Creature>(id).gait = settler.sneaking ? Gait::sneak : Gait::run;
            return;
        case Deed::toggle_torch: return set_torch(world, id, !world.entities.find<Torch>(id));
        case Deed::throw_stone: return apply(world, issuer, Throw{id, Missile::stone, command.towards});
        case Deed::beckon: return beckon(world, id);
        case Deed::use: return use(world, id, *usable_by(world, id));
    }
}

} // namespace colony
