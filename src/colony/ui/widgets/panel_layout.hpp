#pragma once

#include "colony/ui/ui_state.hpp"

namespace colony {

/// Gives each open panel that the player has not moved a place on a screen of this size. Each goes to its
/// usual one unless two would meet, and then they all stand in columns from the right.
void arrange_panels(UiState& state, Size screen, float scale);

/// The box, moved sideways by the least that takes it off every panel and off `avoided`, if there is room.
[[nodiscard]] std::optional<Rect> clear_of_panels(const UiState& state, const Rect& box, int screen_width,
                                                  const Rect& avoided = {});

} // namespace colony
