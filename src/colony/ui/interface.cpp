#include "colony/ui/interface.hpp"

#include "colony/ui/campaign/mission_hud.hpp"
#include "colony/ui/hud/hud.hpp"
#include "colony/ui/hud/news.hpp"
#include "colony/ui/hud/tooltip.hpp"
#include "colony/ui/map/context_menu.hpp"
#include "colony/ui/map/fort_marks.hpp"
#include "colony/ui/map/sky_glows.hpp"
#include "colony/ui/map/tool_preview.hpp"
#include "colony/ui/panels.hpp"
#include "colony/ui/together/company_marks.hpp"
#include "colony/ui/widgets/panel_layout.hpp"

namespace colony {

void Interface::draw(const Screen& screen, Bubbles& bubbles, const FrameProfile& profile,
                     std::span<const Tile> uploaded_chunks) {
    const UiState& state = screen.state;
    screen.state.stick.reset();
    if (state.before_play || state.menu == Menu::new_game || state.menu == Menu::settings ||
        state.menu == Menu::campaign)
        return draw_menu(screen);
    draw_overlay_marks(screen);
    draw_cursors(screen);
    chunk_flashes_.draw(screen, uploaded_chunks);
    if (state.view.style != Style::blank) {
        if (state.menu == Menu::none) route_preview_.draw(screen);
        draw_sky_glows(screen);
        draw_company_marks(screen);
        draw_throw_mark(screen);
        draw_fort_marks(screen);
        draw_stealth_marks(screen);
        draw_bubbles(screen, bubbles);
    }
    if (is_story(screen)) return draw_menu(screen);
    if (screen.world.mission && state.hud) draw_objective_marks(screen);

    const World& world = screen.world;
    const Forecast forecast =
        forecast_power(world.player().power, *world.content, world.clock.time(), world.prospects());
    if (!world.player().journal.last_night) screen.state.shows(Panel::report) = false;
    arrange_panels(screen.state, screen.camera.viewport, screen.theme.scale);
    // On a phone a menu would lie over it.
    if (state.hud && !(screen.is_short() && state.menu != Menu::none)) {
        draw_hud(screen, forecast);
        draw_legends(screen);
    }
    draw_power_panel(screen, forecast);
    draw_profiler_panel(screen, profile);
    draw_entities_panel(screen);
    draw_overlays_panel(screen);
    draw_bus_panel(screen, bus_panel_);
    draw_log_panel(screen);
    draw_night_report(screen);
    draw_menu(screen);
    draw_help(screen);
    if (state.menu != Menu::none || state.drag_box) return;
    const std::optional<Tile> tile = state.look_cursor ? state.look_cursor : state.hovered;
    if (state.context_menu) {
        draw_context_menu(screen, *state.context_menu);
    } else if (tile && state.tool) {
        draw_tool_preview(screen, *tile, forecast);
    } else if (tile && (state.look_cursor || state.touch || (state.paused && !state.order_resumes) ||
                        !world.control().settler)) {
        draw_tooltip(screen, describe(screen.vantage(), *tile, exposure_in_mind(world, state.view)));
    }
}

} // namespace colony
