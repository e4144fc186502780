#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

// Each draws nothing unless the game is shared.

/// Who is playing, and what they say.
void draw_company(const Screen& screen, float top);
/// Why the game stands still, if it does. Returns the level for the next bar.
float draw_connection_notice(const Screen& screen, float level);
/// For the profiler.
void draw_traffic(const Screen& screen);

/// Of the player whose hands a settler is in. It is empty if nobody's, or the player's own.
[[nodiscard]] std::string_view holder_name(const Screen& screen, EntityId settler);

} // namespace colony
