#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// The latest events, down the right edge from `top`. A click jumps to the place of one.
void draw_alerts(const Screen& screen, float top);
void draw_log_panel(const Screen& screen);
/// Last night's power, and on the map the routes that intruders took.
void draw_night_report(const Screen& screen);

} // namespace colony
