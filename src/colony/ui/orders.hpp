#pragma once

#include "colony/present/vantage.hpp"
#include "colony/sim/commands.hpp"
#include "colony/ui/ui_state.hpp"

namespace colony {

// What clicks mean. Nothing here draws.

/// What a right click on this tile tells selected settlers to do.
[[nodiscard]] Task obvious_task(const Vantage& vantage, Tile tile);

/// The selection or, with none, the nearest settler who is least busy.
[[nodiscard]] std::vector<EntityId> hands_for(const World& world, const UiState& state, Tile tile);

/// What a click on this tile would ask for with the tool in hand. Nothing for the first of a guard's two.
[[nodiscard]] std::optional<Command> command_for(const UiState& state, Tile tile);

/// The kinds that the colony can build, cheapest first.
void each_buildable(const Content& content, const std::function<void(KindId)>& visit);

} // namespace colony
