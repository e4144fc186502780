#pragma once

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// What stands in for the keys: a row of buttons, and under direct control a stick and a pad.
/// Returns the level for the bars above the row.
float draw_touch_controls(const Screen& screen);

/// How far the pad reaches up from the bottom right corner, or 0 if there is none.
[[nodiscard]] float pad_height(const Screen& screen);

} // namespace colony
