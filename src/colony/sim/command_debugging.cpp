#include "colony/sim/command_rules.hpp"
#include "colony/sim/creatures.hpp"
#include "colony/sim/founding.hpp"
#include "colony/sim/knowledge.hpp"
#include "colony/sim/objects.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {

Refusal refusal(const World& world, const PlaceObject& command) {
    const bool listed = command.kind != KindId::none && is_among(command.kind, world.kinds());
    if (!listed || world.kinds()[command.kind].layer != BoardLayer::object) return "That is not an object.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (world.board.objects[command.at] != KindId::none) return "Something is there already.";
    if (!world.passage.is_open(command.at)) return "The ground will not take it.";
    if (world.board.entities.any_at(command.at)) return "Someone is in the way.";
    return {};
}

void apply(World& world, const PlaceObject& command) {
    const KindRules& rules = world.content->rules_of(command.kind);
    place_object(world, command.at, command.kind,
                 rules.buildable || (rules.machine && rules.machine->draws_watts > 0));
}

Refusal refusal(const World& world, const RemoveObject& command) {
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (world.board.objects[command.at] == KindId::none) return "Nothing is there.";
    if (world.kinds()[world.board.objects[command.at]].bounds_map) return "That is the edge of the land.";
    return {};
}

void apply(World& world, const RemoveObject& command) {
    remove_object(world, command.at);
}

Refusal refusal(const World& world, const PlaceCreature& command) {
    if (!is_among(command.species, species_names) || !is_among(command.facing, neighbours))
        return "There is no such creature.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (!world.passage.is_open(command.at)) return "Nobody can stand there.";
    return world.entities.all<Creature>().size() < max_creatures ? Refusal() : "The world is full.";
}

void apply(World& world, const PlaceCreature& command) {
    if (command.species != Species::settler)
        return void(add_raider(world, command.species, command.at, command.facing));
    world.entities.get<Gaze>(add_settler(world, command.at, world.home)) = {command.facing, command.facing};
}

Refusal refusal(const World&, const SetTime& command) {
    return command.time.ticks >= 0 && command.time.ticks < ticks_per_day ? Refusal()
                                                                         : "There is no such time.";
}

void apply(World& world, const SetTime& command) {
    world.clock.start.ticks += command.time.ticks - world.clock.time().ticks;
}

Refusal refusal(const World&, const RevealMap&) {
    return {};
}

void apply(World& world, const RevealMap&) {
    survey(world, world.home, 2 * max_map_side);
}

} // namespace colony
