#include "colony/sim/command_rules.hpp"
#include "colony/sim/machines.hpp"
#include "colony/sim/objects.hpp"

namespace colony {
namespace {

/// Cordex is wired to the colony's machines, and so needs no eyes on them.
EntityId own_machine_at(const World& world, Tile at) {
    return world.board.size().contains(at) && world.board.built[at] ? world.first_with<Machine>(at)
                                                                    : EntityId{};
}

std::ptrdiff_t rank_of(const Power& power, KindId kind) {
    return std::ranges::find(power.circuits, kind, &Circuit::kind) - power.circuits.begin();
}

} // namespace

Refusal refusal(const World& world, const Build& command) {
    if (!is_among(command.kind, world.kinds()) || !world.content->rules_of(command.kind).buildable ||
        !is_among(command.aim, neighbours)) {
        return "That cannot be built.";
    }
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (!world.colony.fog.known()[command.at]) return "Nobody has seen that ground.";
    const Stack known = world.colony.memory[command.at];
    if (known.object != KindId::none || world.first_with<Site>(command.at))
        return "Something is there already.";
    if (!world.colony.passage.is_open(command.at)) return "The ground will not take it.";
    return {};
}

void apply(World& world, const Build& command) {
    world.entities.add(create_at(world, command.at), Site{.kind = command.kind, .aim = command.aim});
}

Refusal refusal(const World& world, const CancelSite& command) {
    if (!world.board.size().contains(command.at)) return off_the_map;
    return world.first_with<Site>(command.at) ? Refusal() : "Nothing is being built there.";
}

void apply(World& world, const CancelSite& command) {
    const EntityId site = world.first_with<Site>(command.at);
    const Items delivered = world.entities.get<Site>(site).delivered;
    destroy(world, site);
    drop_items(world, command.at, delivered);
}

Refusal refusal(const World& world, const Switch& command) {
    return own_machine_at(world, command.at) && has_switch(*world.rules_at(command.at).machine)
               ? Refusal()
               : "Cordex has no switch for that.";
}

void apply(World& world, const Switch& command) {
    set_switch(world, own_machine_at(world, command.at), command.on, Team::colony);
}

Refusal refusal(const World& world, const Aim& command) {
    const bool has_beam =
        own_machine_at(world, command.at) && world.rules_at(command.at).machine->beam_degrees > 0;
    return has_beam && is_among(command.towards, neighbours) ? Refusal() : "That cannot be aimed.";
}

void apply(World& world, const Aim& command) {
    const EntityId id = own_machine_at(world, command.at);
    world.entities.get<Machine>(id).aim = command.towards;
    refresh_lamp(world, id);
}

Refusal refusal(const World& world, const MovePriority& command) {
    const std::ptrdiff_t rank = rank_of(world.power, command.kind);
    if (rank == std::ssize(world.power.circuits)) return "That draws no power.";
    if (rank + command.by < 0) return "It cannot go any higher.";
    if (rank + command.by >= std::ssize(world.power.circuits)) return "It cannot go any lower.";
    return {};
}

void apply(World& world, const MovePriority& command) {
    std::vector<Circuit>& circuits = world.power.circuits;
    const std::ptrdiff_t rank = rank_of(world.power, command.kind);
    const Circuit moved = circuits[std::size_t(rank)];
    circuits.erase(circuits.begin() + rank);
    circuits.insert(circuits.begin() + rank + command.by, moved);
}

} // namespace colony
