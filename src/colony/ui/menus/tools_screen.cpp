#include "colony/ui/panels.hpp"

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

void draw_tools_screen(const Screen& screen) {
    UiState& state = screen.state;
    const float width = screen.px(200);
    const auto button = [&](std::string_view label, Action action, bool active = false) {
        action_button(screen, label, action, active, width);
    };
    const Card card("tools", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F}, 0, 0.97F);
    text_in(screen.theme.heading, "View and instruments", hue::amber);

    if (!ImGui::BeginTable("columns", 3, ImGuiTableFlags_SizingFixedFit)) return;
    next_cell();
    text("View", hue::cordex);
    constexpr std::string_view views[] = {"From above", "Isometric", "In 3D"};
    button(views[std::size_t(state.camera.projection)], Action::projection);
    button(state.view.style == Style::glyphs ? "Glyphs" : "Sprites", Action::style);
    button(Line("Cones: {}", cone_mode_names[std::size_t(state.view.cones)]), Action::cones);
    button("Full screen", Action::full_screen);

    next_cell();
    text("Panels", hue::cordex);
    button("Profiler", Action::profiler_panel, state.shows(Panel::profiler));
    button("Overlays", Action::overlays_panel, state.shows(Panel::overlays));
    button("Entities", Action::entities_panel, state.shows(Panel::entities));
    button("Message bus", Action::bus_panel, state.shows(Panel::bus));
    button("Power", Action::power_panel, state.shows(Panel::power));

    next_cell();
    text(state.in_page ? "Download" : "Write to a file", hue::cordex);
    button("A screenshot", Action::screenshot);
    button("A trace of five seconds", Action::trace);
    button("This game's recording", Action::recording);
    ImGui::EndTable();

    ImGui::Separator();
    button("Back", Action::back);
}

} // namespace colony
