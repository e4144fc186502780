#include "colony/sim/commands.hpp"

#include "colony/sim/machines.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

std::ptrdiff_t rank_of(const Power& power, KindId kind) {
    return std::ranges::find(power.circuits, kind, &Circuit::kind) - power.circuits.begin();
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

Refusal refusal(const World& world, const PlaceObject& command) {
    const bool listed = command.kind != KindId::none && std::size_t(command.kind) < world.kinds().size();
    if (!listed || world.kinds()[command.kind].layer != BoardLayer::object) return "That is not an object.";
    if (!world.board.size().contains(command.at)) return "That is off the map.";
    if (world.board.objects[command.at] != KindId::none) return "Something is there already.";
    if (!world.passage.is_open(command.at)) return "The ground will not take it.";
    if (world.board.entities.any_at(command.at)) return "Someone is in the way.";
    return {};
}

void apply(World& world, const PlaceObject& command) {
    place_object(world, command.at, command.kind);
}

Refusal refusal(const World& world, const RemoveObject& command) {
    if (!world.board.size().contains(command.at)) return "That is off the map.";
    if (world.board.objects[command.at] == KindId::none) return "Nothing is there.";
    if (world.kinds()[world.board.objects[command.at]].bounds_map) return "That is the edge of the land.";
    return {};
}

void apply(World& world, const RemoveObject& command) {
    remove_object(world, command.at);
}

} // namespace

Refusal check(const World& world, const Command& command) {
    return std::visit([&](const auto& given) { return refusal(world, given); }, command);
}

Refusal execute(World& world, const Command& command) {
    if (Refusal refused = check(world, command)) return refused;
    std::visit([&](const auto& given) { apply(world, given); }, command);
    settle(world);
    return {};
}

} // namespace colony
