#include "colony/ui/panels.hpp"

#include <cmath>

#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr float column_width = 270;

/// Dark behind the words, and fading out before it reaches the colony.
void shade_left_side(const Screen& screen, float solid_width) {
    constexpr int slices = 12;
    const float slice_width = std::floor(screen.px(300) / slices);
    const auto shade = [](int slice) {
        const float left = 1 - float(slice) / slices;
        return packed(hue::card, 0.88F * left * left * (3 - 2 * left));
    };
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({0, 0}, {solid_width, screen.height()}, shade(0));
    for (int slice = 0; slice < slices; ++slice) {
        const float left = solid_width + slice_width * float(slice);
        list.AddRectFilledMultiColor({left, 0}, {left + slice_width, screen.height()}, shade(slice),
                                     shade(slice + 1), shade(slice + 1), shade(slice));
    }
}

void draw_choices(const Screen& screen) {
    const float width = screen.px(column_width);
    const std::vector<SaveChoice>& saves = screen.state.saves;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, screen.px(14, screen.state.touch ? 12 : 9));
    action_button(screen, "Campaign", Action::play, true, width);
    // A short screen has the rest two to a row.
    int count = 0;
    const auto button = [&](std::string_view label, Action action) {
        if (screen.is_short() && count++ % 2 == 1) ImGui::SameLine();
        action_button(screen, label, action, false,
                      screen.is_short() ? (width - ImGui::GetStyle().ItemSpacing.x) / 2 : width);
    };
    if (!saves.empty()) button("Continue", Action::play_on);
    button("Colony game", Action::colony_game);
    button("Custom colony", Action::new_game);
    button("Play together", Action::together_menu);
    button("Load", Action::load_menu);
    button("Settings", Action::settings_menu);
    screen.state.in_page ? button("Full screen", Action::full_screen) : button("Quit", Action::quit);
    ImGui::PopStyleVar();
    ImGui::Spacing();
    text_in(screen.theme.small, "New here? The campaign teaches the game.", hue::faint);
    if (!saves.empty()) text_in(screen.theme.small, Line("Last save: {}", saves[0].summary), hue::faint);
}

void draw_column(const Screen& screen, float left) {
    const Card card("title", {left, screen.height() * 0.48F}, {0, 0.5F}, ImGuiWindowFlags_NoBackground);
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(column_width + 30));
    text_in(screen.theme.title, "Gloam", hue::amber);
    text("Keep a crashed colony alive in the dark.");
    text("Light costs power, lets you see,\nand lets them see you.", hue::cordex);
    ImGui::Dummy(screen.px(0, screen.is_short() ? 0 : 16));
    draw_choices(screen);
    ImGui::PopTextWrapPos();
}

} // namespace

void draw_title_screen(const Screen& screen) {
    const float left = std::floor(screen.width() * 0.05F);
    shade_left_side(screen, std::floor(left + screen.px(column_width - 60)));
    draw_column(screen, left);
}

} // namespace colony
