#include "colony/sim/commands/rules.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {

Refusal refusal(const World& world, const Side&, const PlaceObject& command) {
    const bool listed = command.kind != KindId::none && is_among(command.kind, world.kinds());
    if (!listed || world.kinds()[command.kind].layer != BoardLayer::object) return "That is not an object.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (world.board.objects[command.at] != KindId::none) return "Something is there already.";
    if (!world.level.passage().is_open(command.at)) return "The ground will not take it.";
    if (world.board.entities.any_at(command.at)) return "Someone is in the way.";
    return {};
}

void apply(World& world, Side& issuer, const PlaceObject& command) {
    const KindRules& rules = world.content->rules_of(command.kind);
    const bool owned = rules.buildable || (rules.machine && rules.machine->draws_watts > 0);
    place_object(world, command.at, command.kind, owned ? issuer.id : SideId::none);
}

Refusal refusal(const World& world, const Side& issuer, const RemoveObject& command) {
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (world.board.objects[command.at] == KindId::none) return "Nothing is there.";
    if (world.kinds()[world.board.objects[command.at]].bounds_map) return "That is the edge of the land.";
    return issuer.may_use(world.board.owners[command.at]) ? Refusal() : "That is another colony's.";
}

void apply(World& world, Side&, const RemoveObject& command) {
    remove_object(world, command.at);
}

Refusal refusal(const World& world, const Side&, const PlaceCreature& command) {
    if (!is_among(command.species, world.content->creatures) || !is_among(command.facing, neighbours))
        return "There is no such creature.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (!world.level.passage().is_open(command.at)) return "Nobody can stand there.";
    return world.entities.all<Creature>().size() < max_creatures ? Refusal() : "The world is full.";
}

void apply(World& world, Side& issuer, const PlaceCreature& command) {
    if (world.content->rules_of(command.species).faction)
        return void(add_raider(world, command.species, command.at, command.facing));
    world.entities.get<Gaze>(add_settler(world, issuer.id, command.at, issuer.home)) = {command.facing,
                                                                                        command.facing};
}

Refusal refusal(const World&, const Side&, const SetTime& command) {
    return command.time.ticks >= 0 && command.time.ticks < ticks_per_day ? Refusal()
                                                                         : "There is no such time.";
}

void apply(World& world, Side&, const SetTime& command) {
    world.clock.start.ticks += command.time.ticks - world.clock.time().ticks;
}

Refusal refusal(const World&, const Side&, const RevealMap&) {
    return {};
}

void apply(World& world, Side& issuer, const RevealMap&) {
    survey(world, issuer.id, issuer.home, 2 * max_map_side);
}

} // namespace colony
