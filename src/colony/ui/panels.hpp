#pragma once

#include "colony/sim/economy/forecast.hpp"
#include "colony/ui/screen.hpp"
#include "gloam/inspect/bus_panel.hpp"
#include "gloam/inspect/frame_profile.hpp"

namespace colony {

// Each draws nothing unless it is open.

void draw_power_panel(const Screen& screen, const Forecast& forecast);
void draw_profiler_panel(const Screen& screen, const FrameProfile& profile);
void draw_bus_panel(const Screen& screen, BusPanel& panel);
void draw_entities_panel(const Screen& screen);
void draw_overlays_panel(const Screen& screen);
void draw_legends(const Screen& screen);
void draw_help(const Screen& screen);
void draw_menu(const Screen& screen);

/// Whether a mission's story is being told, over its map and with no HUD.
[[nodiscard]] bool is_story(const Screen& screen);

// `draw_menu` chooses among these.

void draw_title_screen(const Screen& screen);
void draw_settings_screen(const Screen& screen);
void draw_tools_screen(const Screen& screen);
void draw_together_screen(const Screen& screen);
void draw_campaign_screen(const Screen& screen);
void draw_briefing(const Screen& screen);
void draw_mission_ending(const Screen& screen);
void draw_finale(const Screen& screen);

} // namespace colony
