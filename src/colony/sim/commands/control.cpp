#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/commands/rules.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

constexpr const char* nobody_controlled = "Nobody is under direct control.";

void throw_stone(World& world, EntityId id, std::optional<Tile> towards) {
    const int range = world.content->settlers.throw_range;
    const Tile from = world.place_of(id);
    const Tile ahead = from + step_of(world.entities.get<Gaze>(id).wanted) * range;
    const Tile landing = landing_of_stone(world.level.opacity(), from, towards.value_or(ahead), range);
    --world.entities.get<Settler>(id).pebbles;
    face(world, id, landing);
    make_noise(world, id, Sound::stone, landing);
}

} // namespace

Refusal refusal(const World& world, const Side& issuer, const TakeControl& command) {
    return !command.settler || world.settler_of(issuer.id, command.settler)
               ? Refusal()
               : "Only a living settler of this colony can be controlled.";
}

void apply(World& world, Side& issuer, const TakeControl& command) {
    if (const EntityId released = issuer.control.settler) set_torch(world, released, false);
    issuer.control = {command.settler};
    if (!command.settler) return;
    end_job(world, command.settler);
    world.entities.get<Eyes>(command.settler).open = true;
}

Refusal refusal(const World&, const Side& issuer, const Steer& command) {
    if (!is_among(command.direction.value_or(Direction{}), neighbours)) return "There is no such direction.";
    return issuer.control.settler ? Refusal() : nobody_controlled;
}

void apply(World&, Side& issuer, const Steer& command) {
    Control& control = issuer.control;
    if (command.direction && !control.held) control.tapped = command.direction;
    control.held = command.direction;
}

Refusal refusal(const World& world, const Side& issuer, const Perform& command) {
    const EntityId id = issuer.control.settler;
    if (!id) return nobody_controlled;
    if (!is_among(command.deed, deed_names)) return "There is no such thing to do.";
    if (command.towards && !world.board.size().contains(*command.towards)) return off_the_map;
    if (command.deed == Deed::throw_stone && world.entities.get<Settler>(id).pebbles == 0) {
        return "No stones left. There are more at the pod.";
    }
    return command.deed != Deed::use || usable_by(world, id) ? Refusal() : "There is nothing here to use.";
}

void apply(World& world, Side& issuer, const Perform& command) {
    const EntityId id = issuer.control.settler;
    Settler& settler = world.entities.get<Settler>(id);
    switch (command.deed) {
        case Deed::toggle_sneak:
            settler.sneaking = !settler.sneaking;
            world.entities.get<Creature>(id).gait = settler.sneaking ? Gait::sneak : Gait::run;
            return;
        case Deed::toggle_torch: return set_torch(world, id, !world.entities.find<Torch>(id));
        case Deed::throw_stone: return throw_stone(world, id, command.towards);
        case Deed::use: return use(world, id, *usable_by(world, id));
    }
}

} // namespace colony
