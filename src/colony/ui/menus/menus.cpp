#include "colony/ui/panels.hpp"

#include "colony/sim/mission/objectives.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr float button_width = 240;

void dim_the_map(const Screen& screen) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, {screen.width(), screen.height()},
                                                  packed(hue::card, 0.5F));
}

void buttons(const Screen& screen, std::initializer_list<std::pair<const char*, Action>> choices) {
    for (const auto& [label, action] : choices)
        action_button(screen, label, action, false, screen.px(button_width));
}

void draw_pause_menu(const Screen& screen) {
    dim_the_map(screen);
    const Card card("menu", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading, "Gloam", hue::amber);
    buttons(screen, {{"Resume", Action::back},
                     {"Save", Action::save},
                     {"Load", Action::load_menu},
                     {"New game", Action::new_game},
                     {"Settings", Action::settings_menu},
                     {"Help", Action::help},
                     {"Quit", Action::quit}});
}

void draw_ending(const Screen& screen) {
    const World& world = screen.world;
    const bool won = world.player().outcome == Outcome::won;
    const std::size_t alive = count_settlers(world, world.origin.player);
    dim_the_map(screen);
    const Card card("ending", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading,
            won ? (std::ranges::any_of(world.content->objectives, &Objective::charges_beacon)
                       ? "Help is coming"
                       : "The colony has won")
                : "The dark has won",
            won ? hue::cordex : screen.threat());
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(button_width));
    if (!won) text(alive == 0 ? "No settler is left." : "Cordex went without power for too long.");
    for (const Objective& objective : world.content->objectives) {
        if (won && !objective.ending.empty()) text(objective.ending);
        if (!won)
            text(Line("{}: {}%", objective.title,
                      progress_of(world.player(), objective, *world.content).percent()),
                 hue::faint);
    }
    text(Line("Day {}. {} of {} settlers alive.", world.clock.day(), alive, world.player().settlers_arrived),
         hue::faint);
    ImGui::PopTextWrapPos();
    buttons(screen, {{"New game", Action::new_game},
                     {"Load", Action::load_menu},
                     {"Keep watching", Action::back},
                     {"Quit", Action::quit}});
}

void draw_load_menu(const Screen& screen) {
    constexpr std::size_t most_shown = 8;
    const std::vector<SaveChoice>& saves = screen.state.saves;
    dim_the_map(screen);
    const Card card("load", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading, "Load", hue::amber);
    if (saves.empty())
        text(Line("Nothing is saved yet. {} saves, and so do each dawn and leaving a game.",
                  screen.keys[Action::save]),
             hue::faint);
    const float row_height = 2 * ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild("saves", {screen.px(400), 1 + row_height * float(std::min(most_shown, saves.size()))});
    for (std::size_t i = 0; i < saves.size(); ++i) {
        ImGui::PushID(int(i));
        const ImVec2 start{screen.px(6), row_height * float(i) + screen.px(3)};
        ImGui::SetCursorPos(start);
        if (ImGui::Selectable("##save", false, 0, {0, row_height - screen.px(6)})) screen.requests.load = i;
        ImGui::SetCursorPos(start);
        ImGui::BeginGroup();
        text(saves[i].name);
        text_in(screen.theme.small, saves[i].summary, hue::faint);
        ImGui::EndGroup();
        ImGui::PopID();
    }
    ImGui::EndChild();
    // With no HUD, nothing else would say why a save did not open.
    if (screen.state.before_play && screen.state.notice_seconds > 0) {
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(400));
        text_in(screen.theme.small, screen.state.notice, hue::amber);
        ImGui::PopTextWrapPos();
    }
    action_button(screen, "Back", Action::back, false, screen.px(400));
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

/// These screens have no HUD to show it.
void draw_notice_in_corner(const Screen& screen) {
    if (screen.state.notice_seconds <= 0) return;
    const Card card("menu notice", glm::vec2(screen.width(), screen.height()) - screen.px(16), {1, 1},
                    ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(screen.width() / 2);
    text(screen.state.notice, hue::amber);
    ImGui::PopTextWrapPos();
}

} // namespace

void draw_menu(const Screen& screen) {
    if (screen.state.menu == Menu::title) draw_title_screen(screen);
    if (screen.state.menu == Menu::settings) draw_settings_screen(screen);
    if (screen.state.menu == Menu::pause) draw_pause_menu(screen);
    if (screen.state.menu == Menu::ending) draw_ending(screen);
    if (screen.state.menu == Menu::load) draw_load_menu(screen);
    if (screen.state.menu == Menu::new_game) draw_new_game(screen);
    if (screen.state.menu == Menu::title || screen.state.menu == Menu::new_game)
        draw_notice_in_corner(screen);
}

} // namespace colony
