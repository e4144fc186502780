#include "colony/ui/panels.hpp"

#include "colony/ui/widgets.hpp"

namespace colony {
namespace {

void row(std::string_view keys, std::string_view does) {
    next_cell();
    text(keys, hue::amber);
    next_cell();
    text(does);
}

void row(const Screen& screen, std::initializer_list<Action> actions, std::string_view does,
         std::string_view also = "") {
    Line keys;
    for (const Action action : actions) {
        keys.append("{} ", actions.size() == 1 ? screen.keys.all[std::size_t(action)] : screen.keys[action]);
    }
    keys.append("{}", also);
    row(keys, does);
}

void section(const Screen& screen, const char* title, auto&& rows) {
    text_in(screen.theme.body, title, hue::cordex);
    if (!ImGui::BeginTable(title, 2)) return;
    ImGui::TableSetupColumn("keys", ImGuiTableColumnFlags_WidthFixed, screen.px(116));
    rows();
    ImGui::EndTable();
    ImGui::Spacing();
}

void draw_left(const Screen& screen) {
    using enum Action;
    section(screen, "Camera", [&] {
        row(screen, {pan_north, pan_west, pan_south, pan_east}, "Pan; or middle-drag", "or arrows");
        row(screen, {zoom_in, zoom_out}, "Zoom", "or wheel");
        row(screen, {go_home}, "Back to the pod");
    });
    section(screen, "Time", [&] {
        row(screen, {pause}, "Pause");
        row(screen, {speed_1, speed_2, speed_3}, "Speed");
        row(screen, {step}, "Step one tick");
    });
    section(screen, "Exploring", [&] {
        row("Hover", "What is on a tile");
        row(screen, {look}, "Look with the keys");
        row(screen,
            {look_west, look_south, look_north, look_east, look_north_west, look_north_east, look_south_west,
             look_south_east},
            "Move it; or arrows, numpad");
        row(screen, {look_next}, "Look at the next creature");
        row("Left click", "Select a settler");
        row(screen, {previous_settler, next_settler}, "Previous, next settler");
    });
}

void draw_right(const Screen& screen) {
    using enum Action;
    section(screen, "View", [&] {
        row(screen, {cones}, "Cones: all, selected, off");
        row(screen, {style}, "Glyphs or sprites");
        row(screen, {projection}, "Top-down or isometric");
        row(screen, {full_screen}, "Full screen");
        row(screen, {screenshot}, "Screenshot");
    });
    section(screen, "Panels", [&] {
        row(screen, {help}, "This help", "or ?");
        row(screen, {power_panel}, "Power");
        row(screen, {profiler_panel}, "Profiler");
        row(screen, {overlays_panel}, "Overlays");
        row(screen, {entities_panel}, "Entities");
        row(screen, {bus_panel}, "Message bus");
        row(screen, {back}, "Back, then the menu");
    });
}

} // namespace

void draw_help(const Screen& screen) {
    const PanelWindow window(screen, Panel::help, "Help", Action::help, {680, 450}, {0.5F, 0.4F});
    if (!window) return;
    ImGui::PushFont(screen.theme.small);
    ImGui::PushTextWrapPos();
    text(
        "You are Cordex, the mind of a crashed escape pod. A settler's cone is solid where they would see a "
        "creature now, and hatched where only more light would give it away. Grey ground is only remembered.",
        hue::faint);
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    if (ImGui::BeginTable("help", 2)) {
        next_cell();
        draw_left(screen);
        next_cell();
        draw_right(screen);
        ImGui::EndTable();
    }
    ImGui::PopFont();
}

} // namespace colony
