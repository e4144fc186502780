#include "colony/sim/commands/rules.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"

namespace colony {
namespace {

/// Cordex is wired to the colony's machines, and so needs no eyes on them.
EntityId own_machine_at(const World& world, const Side& issuer, Tile at) {
    return world.board.size().contains(at) && world.board.owners[at] == issuer.id
               ? world.first_with<Machine>(at)
               : EntityId{};
}

std::ptrdiff_t rank_of(const Power& power, KindId kind) {
    return std::ranges::find(power.circuits, kind, &Circuit::kind) - power.circuits.begin();
}

} // namespace

Refusal refusal(const World& world, const Side& issuer, const Build& command) {
    if (!is_among(command.kind, world.kinds()) || !world.content->rules_of(command.kind).buildable ||
        !is_among(command.aim, neighbours)) {
        return "That cannot be built.";
    }
    if (const KindRules& rules = world.content->rules_of(command.kind); !is_unlocked(rules, issuer))
        return "That needs a " + world.content->rules_of(*rules.needs).title + " in stock.";
    if (!world.has_camps()) return "There is no camp here to build for.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    if (const auto holds_it = [&](const Fort& fort) { return fort.bounds().contains(command.at); };
        !world.mission && issuer.map.fog.known()[command.at] && std::ranges::any_of(world.forts, holds_it))
        return "The fort is too near.";
    if (!issuer.map.fog.known()[command.at]) return "Nobody has seen that ground.";
    const Stack known = issuer.map.memory[command.at];
    if (known.object != KindId::none || world.site_at(issuer.id, command.at))
        return "Something is there already.";
    if (!issuer.map.passage.is_open(command.at)) return "The ground will not take it.";
    return {};
}

void apply(World& world, Side& issuer, const Build& command) {
    world.entities.add(create_at(world, command.at),
                       BuildSite{.kind = command.kind, .side = issuer.id, .aim = command.aim});
}

Refusal refusal(const World& world, const Side& issuer, const CancelSite& command) {
    if (!world.board.size().contains(command.at)) return off_the_map;
    return world.site_at(issuer.id, command.at) ? Refusal() : "Nothing is being built there.";
}

void apply(World& world, Side& issuer, const CancelSite& command) {
    const EntityId site = world.site_at(issuer.id, command.at);
    const Items delivered = world.entities.get<BuildSite>(site).delivered;
    destroy(world, site);
    drop_items(world, command.at, delivered);
}

Refusal refusal(const World& world, const Side& issuer, const Switch& command) {
    return own_machine_at(world, issuer, command.at) && has_switch(*world.rules_at(command.at).machine)
               ? Refusal()
               : "Cordex has no switch for that.";
}

void apply(World& world, Side& issuer, const Switch& command) {
    set_switch(world, own_machine_at(world, issuer, command.at), command.on, issuer.id);
}

Refusal refusal(const World& world, const Side& issuer, const Aim& command) {
    const bool has_beam =
        own_machine_at(world, issuer, command.at) && world.rules_at(command.at).machine->beam_degrees > 0;
    return has_beam && is_among(command.towards, neighbours) ? Refusal() : "That cannot be aimed.";
}

void apply(World& world, Side& issuer, const Aim& command) {
    const EntityId id = own_machine_at(world, issuer, command.at);
    world.entities.get<Machine>(id).aim = command.towards;
    refresh_lamp(world, id);
}

Refusal refusal(const World&, const Side& issuer, const MovePriority& command) {
    const std::ptrdiff_t rank = rank_of(issuer.power, command.kind);
    if (rank == std::ssize(issuer.power.circuits)) return "That draws no power.";
    if (rank + command.by < 0) return "It cannot go any higher.";
    if (rank + command.by >= std::ssize(issuer.power.circuits)) return "It cannot go any lower.";
    return {};
}

void apply(World&, Side& issuer, const MovePriority& command) {
    std::vector<Circuit>& circuits = issuer.power.circuits;
    const std::ptrdiff_t rank = rank_of(issuer.power, command.kind);
    const Circuit moved = circuits[std::size_t(rank)];
    circuits.erase(circuits.begin() + rank);
    circuits.insert(circuits.begin() + rank + command.by, moved);
}

} // namespace colony
