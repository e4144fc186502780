#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// Moves on to the next lesson once the player has done what this one asks, or has had long enough.
void advance_hints(const World& world, UiState& state, float seconds);

/// One short lesson at a time. Returns the level for the next bar.
float draw_hint(const Screen& screen, float level);

} // namespace colony
