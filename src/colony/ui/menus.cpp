#include "colony/ui/panels.hpp"

#include "colony/ui/widgets.hpp"

namespace colony {
namespace {

void draw_pause_menu(const Screen& screen) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, {screen.width(), screen.height()},
                                                  packed(hue::card, 0.5F));
    const Card card("menu", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading, "Gloam", hue::amber);
    const float width = screen.px(220);
    action_button(screen, "Resume", Action::back, false, width);
    action_button(screen, "New game", Action::new_game, false, width);
    action_button(screen, "Help", Action::help, false, width);
    action_button(screen, "Quit", Action::quit, false, width);
}

/// The new land itself is the preview, so this keeps to one side.
void draw_new_game(const Screen& screen) {
    constexpr std::string_view about[] = {"Groves, and a river with bridges.", "Grass and dirt in patches.",
                                          "Hills, lakes and plants that spread.",
                                          "Terraces that fall towards you."};
    TerrainRecipe& recipe = screen.state.recipe;
    const float width = screen.px(250);
    const Card card("new game", {screen.px(20), screen.height() / 2}, {0, 0.5F});
    text_in(screen.theme.heading, "New game", hue::amber);
    text("Terrain", hue::cordex);
    for (std::size_t i = 0; i < terrain_names.size(); ++i) {
        if (ImGui::RadioButton(Line("{}", terrain_names[i]).c_str(), recipe.terrain == Terrain(i)))
            recipe.terrain = Terrain(i);
    }
    text_in(screen.theme.small, about[std::size_t(recipe.terrain)], hue::faint);

    text("Size", hue::cordex);
    for (const int side : {64, 128, 256, 512}) {
        if (side != 64) ImGui::SameLine();
        if (ImGui::RadioButton(Line("{}", side).c_str(), recipe.size == Size{side, side}))
            recipe.size = {side, side};
    }
    text("Seed", hue::cordex);
    ImGui::SetNextItemWidth(width);
    ImGui::InputScalar("##seed", ImGuiDataType_U64, &recipe.seed);
    action_button(screen, "Another land", Action::reroll, false, width);
    ImGui::Separator();
    action_button(screen, "Land here", Action::begin, true, width);
    action_button(screen, "Back", Action::back, false, width);
}

} // namespace

void draw_menu(const Screen& screen) {
    if (screen.state.menu == Menu::pause) draw_pause_menu(screen);
    if (screen.state.menu == Menu::new_game) draw_new_game(screen);
}

} // namespace colony
