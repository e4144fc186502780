#include "colony/ui/panels.hpp"

#include "colony/present/overlays.hpp"
#include "colony/ui/map/overlap.hpp"
#include "colony/ui/widgets/panel_layout.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

namespace {

void tool_button(const Screen& screen, const char* label, const Tool& tool) {
    if (ImGui::Button(label)) screen.state.tool = tool;
    ImGui::SameLine();
}

/// These change the world, and so go through commands like anything else.
void draw_debug_controls(const Screen& screen) {
    int hour = screen.world.clock.time().ticks / ticks_per_hour;
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##hour", &hour, 0, 23, "Set the hour: %02d:00", ImGuiSliderFlags_NoInput)) {
        screen.requests.commands.emplace_back(SetTime{{hour * ticks_per_hour}});
    }
    if (ImGui::Button("Survey the whole map", {-1, 0})) screen.requests.commands.emplace_back(RevealMap{});
    text("Place, with a click on the map", hue::faint);
    if (const std::optional<KindId> lamp = screen.world.kinds().find("lamp")) {
        tool_button(screen, "lamp", {.mode = Tool::Mode::place_object, .kind = *lamp});
    }
    for (std::size_t species = 0; species < screen.world.content->creatures.size(); ++species) {
        tool_button(screen, Line("{}", screen.world.content->creatures[species].name).c_str(),
                    {.mode = Tool::Mode::place_creature, .species = Species(species)});
    }
    ImGui::NewLine();
}

void draw_shader_controls(const Screen& screen) {
    action_button(screen, "Reload shaders", Action::reload_shaders, false, ImGui::GetContentRegionAvail().x);
    ImGui::PushTextWrapPos();
    if (!screen.state.shader_error.empty()) text(screen.state.shader_error, hue::amber);
    ImGui::PopTextWrapPos();
}

} // namespace

void draw_overlays_panel(const Screen& screen) {
    const PanelWindow window(screen, Panel::overlays, "Overlays", Action::overlays_panel);
    if (!window) return;
    ViewOptions& view = screen.state.view;
    push_font(screen.theme.small);
    for (std::size_t i = 0; i < view.overlays.size(); ++i) {
        bool on = view.overlays[i];
        if (i % 2 == 1) ImGui::SameLine(screen.px(160));
        if (ImGui::Checkbox(Line("{}", legend_of(Overlay(i)).title).c_str(), &on)) view.overlays[i] = on;
    }
    ImGui::Separator();
    ImGui::Checkbox("No fog", &view.reveal);
    ImGui::SameLine();
    ImGui::Checkbox("Unlit", &view.unlit);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(screen.px(70));
    if (int chosen = int(view.effects); ImGui::Combo("Effects", &chosen, "off\0on\0high\0"))
        view.effects = Effects(chosen);
    ImGui::Separator();
    if (!screen.client) draw_debug_controls(screen);
    draw_shader_controls(screen);
    ImGui::PopFont();
}

void draw_legends(const Screen& screen) {
    if (screen.state.view.overlays.none()) return;
    const int bottom = int(screen.height() - screen.px(54));
    const Size size = screen.state.legends_size;
    const Rect corner = box_at({int(screen.px(10)), bottom - size.height}, size);
    const int left =
        clear_of_panels(screen.state, corner, screen.camera.viewport.width).value_or(corner).left;
    const Card card("legends", {left, bottom}, {0, 1},
                    ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBringToFrontOnFocus);
    screen.state.legends_size = window_box().size();
    push_font(screen.theme.small);
    each_overlay(screen.state.view.overlays, [&](Overlay overlay) {
        const Legend legend = legend_of(overlay);
        text_in(screen.theme.body, legend.title);
        draw_legend(legend);
    });
    ImGui::PopFont();
}

} // namespace colony
