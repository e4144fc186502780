#include <fmt/core.h>

#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/commands/rules.hpp"
#include "colony/sim/fort/garrison_ai.hpp"
#include "colony/sim/raids/hours.hpp"

namespace colony {
namespace {

Refusal refuse_unless_raiders(const World& world, const Side& issuer, const std::vector<EntityId>& ids) {
    if (ids.empty()) return "Nobody is selected.";
    const auto is_ours = [&](EntityId id) {
        return world.entities.find<Raider>(id) && world.side_of(id).id == issuer.id;
    };
    return std::ranges::all_of(ids, is_ours) ? Refusal() : "Only this faction's own take its orders.";
}

/// A whole garrison round the core would leave a thief no way to it.
Refusal refuse_too_many_guards(const World& world, const std::vector<EntityId>& ordered) {
    const int most = world.tuning().garrison.most_led;
    std::vector<int> led(world.forts.size());
    world.entities.each<Duty>([&](EntityId id, const Duty& duty) {
        led[duty.fort] += world.entities.find<Led>(id) || std::ranges::count(ordered, id) > 0 ? 1 : 0;
    });
    if (std::ranges::all_of(led, [&](int count) { return count <= most; })) return {};
    return fmt::format("Only {} of a garrison can be off their rounds at once. Dismiss one first.", most);
}

} // namespace

Refusal refusal_to_lead(const World& world, const Side& issuer, const Order& command) {
    if (Refusal refused = refuse_unless_raiders(world, issuer, command.settlers)) return refused;
    if ((command.task != Task::move && command.task != Task::guard && command.task != Task::attack) ||
        !is_among(command.facing.value_or(Direction{}), neighbours))
        return "Raiders can only move, guard or attack.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    for (const EntityId id : command.settlers) {
        const Duty* duty = world.entities.find<Duty>(id);
        if (duty && !is_garrison_ground(world, world.forts[duty->fort], command.at))
            return "A garrison stays by its fort.";
        if (!duty && !is_raiding_time(world)) return "Only a garrison takes orders by day.";
    }
    if (Refusal refused = refuse_too_many_guards(world, command.settlers)) return refused;
    if (command.task != Task::attack || enemy_in_sight(world, issuer, command.at)) return {};
    const Stack known = issuer.map.memory[command.at];
    if (!is_enemy_building(world, issuer, known)) return "No enemy is in sight there.";
    return world.content->rules_of(known.object).health > 0 ? Refusal() : "That cannot be broken.";
}

void lead(World& world, Side& issuer, const Order& command) {
    const bool attacks = command.task == Task::attack;
    const std::vector<Tile> places =
        attacks ? std::vector{command.at} : places_round(world, issuer, command.at, command.settlers.size());
    EntityId target = attacks ? enemy_in_sight(world, issuer, command.at) : EntityId{};
    if (attacks && !target && is_enemy_building(world, issuer, world.board.at(command.at)))
        target = world.first_with<Structure>(command.at);
    for (std::size_t i = 0; i < command.settlers.size(); ++i) {
        const EntityId id = command.settlers[i];
        world.entities.remove<Led>(id);
        world.entities.add(id, Led{places[i % places.size()], command.facing, target, command.sneak});
        world.entities.get<Raider>(id).busy_until = world.clock.now;
    }
}

Refusal refusal_to_lead(const World& world, const Side& issuer, const Dismiss& command) {
    return refuse_unless_raiders(world, issuer, command.settlers);
}

void lead(World& world, Side&, const Dismiss& command) {
    for (const EntityId id : command.settlers) world.entities.remove<Led>(id);
}

} // namespace colony
