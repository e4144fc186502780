#include "colony/sim/commands/rules.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

template <class C, class... Types>
constexpr bool is_one_of = (std::is_same_v<C, Types> || ...);

template <class C>
constexpr bool is_direct_control = is_one_of<C, TakeControl, Steer, Perform>;
template <class C>
constexpr bool suits_factions = is_one_of<C, Order, Dismiss>;

std::span<const EntityId> settlers_named_in(const auto& command) {
    if constexpr (requires { command.settlers; }) {
        return command.settlers;
    } else if constexpr (requires { command.settler; }) {
        return {&command.settler, command.settler ? 1U : 0U};
    } else {
        return {};
    }
}

template <class C>
Refusal refusal_for(const World& world, const Side& side, Seat seat, const C& command) {
    if (side.faction) {
        if constexpr (suits_factions<C>) return refusal_to_lead(world, side, command);
        return "Raiders can only move, guard, attack or be dismissed.";
    }
    const auto is_held_by_another = [&](EntityId id) {
        return id && side.has_in_hand(id) && side.holder_of(id) != seat;
    };
    if (std::ranges::any_of(settlers_named_in(command), is_held_by_another))
        return "That settler is in another player's hands.";
    if constexpr (is_direct_control<C>) {
        return refusal(world, side, seat, command);
    } else {
        return refusal(world, side, command);
    }
}

template <class C>
void apply_for(World& world, Side& side, Seat seat, const C& command) {
    if constexpr (is_direct_control<C>) {
        colony::apply(world, side, seat, command);
    } else if constexpr (suits_factions<C>) {
        side.faction ? lead(world, side, command) : colony::apply(world, side, command);
    } else {
        colony::apply(world, side, command);
    }
}

} // namespace

Refusal check(const World& world, Issuer issuer, const Command& command) {
    if (index_of(issuer.side) >= world.sides.size()) return "There is no such side.";
    if (std::size_t(issuer.seat) >= max_seats) return "A spectator gives no orders.";
    const Side& side = world.side(issuer.side);
    return std::visit([&](const auto& given) { return refusal_for(world, side, issuer.seat, given); },
                      command);
}

Refusal execute(World& world, Issuer issuer, const Command& command) {
    if (Refusal refused = check(world, issuer, command)) return refused;
    std::visit([&](const auto& given) { apply_for(world, world.side(issuer.side), issuer.seat, given); },
               command);
    settle(world);
    return {};
}

bool is_debugging(const Command& command) {
    return std::visit(
        []<class C>(const C&) {
            return is_one_of<C, PlaceObject, RemoveObject, PlaceCreature, SetTime, RevealMap>;
        },
        command);
}

std::optional<Command> letting_go(const World& world, Issuer issuer) {
    const Side& side = world.side(issuer.side);
    if (side.control(issuer.seat).settler) return TakeControl{};
    Dismiss dismiss;
    for (const EntityId id : world.entities.owners<Led>()) {
        if (world.side_of(id).id == side.id) dismiss.settlers.push_back(id);
    }
    return dismiss.settlers.empty() ? std::nullopt : std::optional<Command>(std::move(dismiss));
}

} // namespace colony
