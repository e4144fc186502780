#include "colony/ui/panels.hpp"

#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

bool option(const Screen& screen, const char* label, bool& on, std::string_view about = "") {
    const bool changed = ImGui::Checkbox(label, &on);
    if (about.empty()) return changed;
    ImGui::SameLine(screen.px(150));
    push_font(screen.theme.small);
    text(about, hue::faint);
    ImGui::PopFont();
    return changed;
}

void draw_scale_choice(const Screen& screen) {
    std::optional<int>& chosen = screen.state.settings.scale_percent;
    const auto words = [](std::optional<int> percent) {
        return percent ? Line("{}%", *percent) : Line("To suit the display");
    };
    ImGui::AlignTextToFramePadding();
    text("Interface size");
    ImGui::SameLine(screen.px(150));
    ImGui::SetNextItemWidth(screen.px(180));
    if (!ImGui::BeginCombo("##scale", words(chosen).c_str())) return;
    constexpr std::optional<int> percents[] = {std::nullopt, 75, 100, 125, 150, 200, 300};
    for (const std::optional<int> percent : percents) {
        if (ImGui::Selectable(words(percent).c_str(), percent == chosen)) chosen = percent;
    }
    ImGui::EndCombo();
}

void draw_effects_choice(const Screen& screen) {
    constexpr const char* titles[] = {"Off: shadows and cones", "On: flicker and glow",
                                      "High: bounced light"};
    Effects& effects = screen.state.view.effects;
    ImGui::AlignTextToFramePadding();
    text("Effects");
    ImGui::SameLine(screen.px(150));
    ImGui::SetNextItemWidth(screen.px(180));
    if (int chosen = int(effects); ImGui::Combo("##effects", &chosen, titles, int(std::size(titles))))
        screen.state.settings.effects = effects = Effects(chosen);
}

void draw_volume(const Screen& screen, const char* label, int& percent) {
    // It moves in steps, since each change is written to the disk.
    constexpr int step = 5;
    ImGui::AlignTextToFramePadding();
    text(label);
    ImGui::SameLine(screen.px(150));
    ImGui::SetNextItemWidth(screen.px(180));
    ImGui::PushID(label);
    if (int steps = percent / step; ImGui::SliderInt("##volume", &steps, 0, 100 / step,
                                                     Line("{}%%", percent).c_str(), ImGuiSliderFlags_NoInput))
        percent = steps * step;
    ImGui::PopID();
}

void draw_options(const Screen& screen) {
    Settings& settings = screen.state.settings;
    text("Display", hue::cordex);
    draw_scale_choice(screen);
    const float percent_shown = 100 * screen.theme.scale * (screen.state.in_page ? 1 : screen.pixel_ratio);
    if (float(settings.scale_percent.value_or(0)) > percent_shown + 1)
        text_in(screen.theme.small, Line("This window has room for {:.0f}%.", percent_shown), hue::amber);
    if (!screen.state.in_page) {
        option(screen, "Full screen", settings.full_screen);
        option(screen, "Vsync", settings.vsync, "Keep in step with the display");
    }
    draw_effects_choice(screen);
    ImGui::Dummy(screen.px(0, 8));
    text("Sound", hue::cordex);
    draw_volume(screen, "Volume", settings.volume);
    draw_volume(screen, "Noises", settings.effects_volume);
    draw_volume(screen, "Surroundings", settings.ambience_volume);
    draw_volume(screen, "Music", settings.music_volume);
    ImGui::Dummy(screen.px(0, 8));
    text("Comfort", hue::cordex);
    option(screen, "Reduced motion", settings.reduced_motion, "No flicker, sway or camera glide");
    option(screen, "High contrast", settings.high_contrast, "Suits colour-blind players");
    option(screen, "Hints", settings.hints, "Tips under a mission's objectives");
}

void draw_key_row(const Screen& screen, const ActionName& name) {
    std::optional<Action>& rebinding = screen.state.rebinding;
    const bool waiting = rebinding == name.action;
    const std::string_view keys = screen.keys.all[std::size_t(name.action)];
    ImGui::AlignTextToFramePadding();
    text(name.title);
    const std::string_view shown = waiting ? "Press a key" : keys.empty() ? "No key" : keys;
    const float width = std::max(screen.px(136), size_of(shown).x + screen.px(12));
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - width - screen.px(6));
    ImGui::PushID(int(name.action));
    if (ImGui::Button("##key", {width, 0})) rebinding = waiting ? std::nullopt : std::optional(name.action);
    ImGui::PopID();
    const glm::vec2 middle = (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.F;
    draw_text(*ImGui::GetWindowDrawList(), middle - size_of(shown) / 2.F, shown,
              packed(waiting        ? hue::cordex
                     : keys.empty() ? hue::faint
                                    : hue::amber));
}

void draw_keys(const Screen& screen) {
    for (const ActionName& name : action_names()) {
        if (!name.heading.empty() && &name != action_names().data()) ImGui::Dummy(screen.px(0, 4));
        if (!name.heading.empty()) text(name.heading, hue::cordex);
        draw_key_row(screen, name);
    }
}

void draw_status(const Screen& screen) {
    const UiState& state = screen.state;
    ImGui::Dummy(screen.px(0, 8));
    push_font(screen.theme.small);
    ImGui::PushTextWrapPos();
    if (!state.touch)
        text(state.rebinding ? "Press the new key, or Esc to keep the old one."
                             : "To change a key, click it and press the new one.",
             hue::faint);
    if (!state.settings_fault.empty()) text(state.settings_fault, hue::amber);
    if (state.notice_seconds > 0 && state.notice != state.settings_fault) text(state.notice, hue::amber);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
}

} // namespace

void draw_settings_screen(const Screen& screen) {
    const bool has_keys = !screen.state.touch;
    // The columns scroll, so that the way back stays on screen at any size of interface.
    const float width =
        std::clamp(screen.width() - screen.px(48), 64.F, std::max(64.F, screen.px(has_keys ? 740 : 400)));
    const float height =
        std::clamp(screen.height() - screen.px(has_keys ? 124 : 140), 32.F, std::max(32.F, screen.px(470)));
    const float gap = screen.px(20);
    const ImVec2 column{has_keys ? std::max((width - gap) / 2, 1.F) : width, height};
    const Card card("settings", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    // Small print is hard to read with the map showing through.
    const glm::vec2 corner = to_glm(ImGui::GetWindowPos());
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(corner),
                                                  to_imgui(corner + to_glm(ImGui::GetWindowSize())),
                                                  packed(hue::card), ImGui::GetStyle().WindowRounding);
    text_in(screen.theme.heading, "Settings", hue::amber);
    ImGui::Spacing();
    ImGui::BeginChild("options", column, false,
                      ImGuiWindowFlags_NoNav | ImGuiWindowFlags_HorizontalScrollbar);
    draw_options(screen);
    draw_status(screen);
    ImGui::EndChild();
    if (has_keys) {
        ImGui::SameLine(0, gap);
        ImGui::BeginChild("keys", column, false, ImGuiWindowFlags_NoNav);
        draw_keys(screen);
        ImGui::EndChild();
    }
    ImGui::Separator();
    if (ImGui::Button("Reset all to defaults")) {
        screen.state.settings = {};
        screen.state.rebinding.reset();
    }
    ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + width - screen.px(140));
    action_button(screen, "Back", Action::back, false, screen.px(140));
}

} // namespace colony
