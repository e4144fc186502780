#pragma once

#include "colony/present/vantage.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/ui/ui_state.hpp"

namespace colony {

// What clicks mean. Nothing here draws.

/// What a right click on this tile tells selected settlers to do.
[[nodiscard]] Task obvious_task(const Vantage& vantage, Tile tile, std::span<const EntityId> settlers = {});

/// Whether any of the colony's lamps is switched on. With none built, there is no answer.
[[nodiscard]] std::optional<bool> has_lamps_on(const World& world);
/// What switches them all the other way.
[[nodiscard]] std::vector<Command> blackout_commands(const World& world);
/// The settler in hand, or else the one that is selected alone.
[[nodiscard]] EntityId lone_settler(const World& world, const UiState& state);

/// Whether a settler of the player's colony is in another player's hands.
[[nodiscard]] bool is_anothers(const World& world, EntityId id);
/// Those who take the player's orders.
[[nodiscard]] std::vector<EntityId> own_creatures(const World& world);

/// The selection or, with none, the nearest settler who is least busy.
[[nodiscard]] std::vector<EntityId> hands_for(const World& world, const UiState& state, Tile tile);

/// What a click on this tile would ask for with the tool in hand. Nothing for the first of a guard's two.
[[nodiscard]] std::optional<Command> command_for(const UiState& state, Tile tile);

/// The kinds that the colony can build, cheapest first.
void each_buildable(const World& world, const std::function<void(KindId)>& visit, bool even_locked = false);

/// Fills `room` with settlers in order of arrival, which a death does not disturb, and returns what it
/// filled.
[[nodiscard]] std::span<const EntityId> first_settlers(const World& world, std::span<EntityId> room);

/// Whether any of them is. An order then keeps them all low, since one upright settler gives away the rest.
[[nodiscard]] bool is_sneaking(const World& world, std::span<const EntityId> settlers);

} // namespace colony
