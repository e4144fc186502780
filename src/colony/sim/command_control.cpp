#include "colony/sim/command_rules.hpp"
#include "colony/sim/control.hpp"
#include "colony/sim/hearing.hpp"
#include "colony/sim/jobs.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

constexpr const char* nobody_controlled = "Nobody is under direct control.";

void throw_stone(World& world, EntityId id, std::optional<Tile> towards) {
    const int range = world.content->settlers.throw_range;
    const Tile from = world.place_of(id);
    const Tile ahead = from + step_of(world.entities.get<Gaze>(id).wanted) * range;
    const Tile landing = landing_of_stone(world.opacity, from, towards.value_or(ahead), range);
    --world.entities.get<Settler>(id).pebbles;
    face(world, id, landing);
    make_noise(world, id, Sound::stone, landing);
}

} // namespace

Refusal refusal(const World& world, const TakeControl& command) {
    return !command.settler || world.entities.find<Settler>(command.settler)
               ? Refusal()
               : "Only a living settler can be controlled.";
}

void apply(World& world, const TakeControl& command) {
    if (const EntityId released = world.control.settler) set_torch(world, released, false);
    world.control = {command.settler};
    if (!command.settler) return;
    end_job(world, command.settler);
    world.entities.get<Eyes>(command.settler).open = true;
}

Refusal refusal(const World& world, const Steer& command) {
    if (!is_among(command.direction.value_or(Direction{}), neighbours)) return "There is no such direction.";
    return world.control.settler ? Refusal() : nobody_controlled;
}

void apply(World& world, const Steer& command) {
    Control& control = world.control;
    if (command.direction && !control.held) control.tapped = command.direction;
    control.held = command.direction;
}

Refusal refusal(const World& world, const Perform& command) {
    const EntityId id = world.control.settler;
    if (!id) return nobody_controlled;
    if (!is_among(command.deed, deed_names)) return "There is no such thing to do.";
    if (command.towards && !world.board.size().contains(*command.towards)) return off_the_map;
    if (command.deed == Deed::throw_stone && world.entities.get<Settler>(id).pebbles == 0) {
        return "No stones left. There are more at the pod.";
    }
    return command.deed != Deed::use || usable_by(world, id) ? Refusal() : "There is nothing here to use.";
}

void apply(World& world, const Perform& command) {
    const EntityId id = world.control.settler;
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
