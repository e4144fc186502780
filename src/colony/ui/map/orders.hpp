#pragma once

#include "colony/present/vantage.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/ui/ui_state.hpp"

namespace colony {

// What clicks mean. Nothing here draws.

/// What a right click on this tile tells selected settlers to do.
[[nodiscard]] Task obvious_task(const Vantage& vantage, Tile tile);

[[nodiscard]] std::vector<EntityId> own_settlers(const World& world);

/// The selection or, with none, the nearest settler who is least busy.
[[nodiscard]] std::vector<EntityId> hands_for(const World& world, const UiState& state, Tile tile);

/// What a click on this tile would ask for with the tool in hand. Nothing for the first of a guard's two.
[[nodiscard]] std::optional<Command> command_for(const UiState& state, Tile tile);

/// The kinds that the colony can build, cheapest first.
void each_buildable(const Content& content, const std::function<void(KindId)>& visit);

/// Fills `room` with settlers in order of arrival, which a death does not disturb, and returns what it
/// filled.
[[nodiscard]] std::span<const EntityId> first_settlers(const World& world, std::span<EntityId> room);

/// Whether any of them is. An order then keeps them all low, since one upright settler gives away the rest.
[[nodiscard]] bool is_sneaking(const World& world, std::span<const EntityId> settlers);

} // namespace colony
