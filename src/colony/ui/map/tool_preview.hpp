#pragma once

#include "colony/sim/economy/forecast.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// Shows what a click here would do with the tool in hand, or why it would be refused.
void draw_tool_preview(const Screen& screen, Tile tile, const Forecast& forecast);

/// A building as it would stand, and the light that it would cast at night over the ground as it is known.
void draw_ghost(const Screen& screen, KindId kind, Tile tile, Direction aim);

/// Such as "Draws 60 W at night: full batteries last 1 h 11 min less.".
[[nodiscard]] Line effect_on_power(const World& world, KindId kind);

/// What to do with the tool in hand.
[[nodiscard]] Line instruction_for(const UiState& state);

} // namespace colony
