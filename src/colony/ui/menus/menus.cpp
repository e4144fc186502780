#include "colony/ui/panels.hpp"

#include "colony/present/text/story.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/mission/score.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr float button_width = 240;
constexpr float ending_width = 360;

void dim_the_map(const Screen& screen) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, {screen.width(), screen.height()},
                                                  packed(hue::card, 0.5F));
}

/// A short screen has them two to a row. A page cannot quit.
class Buttons {
public:
    Buttons(const Screen& screen, float width) : screen_(screen), width_(width) {}

    void add(std::initializer_list<std::pair<const char*, Action>> choices) {
        for (const auto& [label, action] : choices) {
            if (action == Action::quit && screen_.state.in_page) continue;
            if (screen_.is_short() && count_++ % 2 == 1) ImGui::SameLine();
            action_button(screen_, label, action, false, screen_.px(width_));
        }
    }

private:
    const Screen& screen_;
    float width_;
    int count_ = 0;
};

void draw_pause_menu(const Screen& screen) {
    dim_the_map(screen);
    const Card card("menu", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading, "Gloam", hue::amber);
    if (screen.client) text_in(screen.theme.small, "A shared game goes on behind this menu.", hue::faint);
    Buttons buttons(screen, button_width);
    buttons.add({{"Resume", Action::back}});
    if (screen.world.mission)
        buttons.add({{"Back to the checkpoint", Action::load}, {"Start the mission again", Action::restart}});
    buttons.add({{"Save", Action::save},
                 {"Load", Action::load_menu},
                 {"Missions", Action::campaign},
                 {"New game", Action::new_game},
                 screen.client ? std::pair{"Leave, and go on alone", Action::leave}
                               : std::pair{"Play together", Action::together_menu},
                 {"Settings", Action::settings_menu},
                 {"View and instruments", Action::tools_menu},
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
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(screen.is_short() ? 600 : ending_width));
    if (!won) text(alive == 0 ? "No settler is left standing." : "Cordex went without power for too long.");
    for (const Objective& objective : world.content->objectives) {
        if (won && !objective.ending.empty()) text(objective.ending);
        if (!won)
            text(Line("{}: {}%", objective.title,
                      progress_of(world.player(), objective, *world.content).percent()),
                 hue::faint);
    }
    for (const std::string& sentence : story_of(world)) text_in(screen.theme.small, sentence);
    text(Line("Day {}. {} of {} settlers standing.", world.clock.day(), alive,
              world.player().settlers_arrived),
         hue::faint);
    text(Line("Score {}, on {}", score_of(world, world.player()),
              difficulty_names[std::size_t(world.difficulty)]),
         hue::amber);
    ImGui::PopTextWrapPos();
    Buttons(screen, screen.is_short() ? ending_width - 60 : ending_width)
        .add({{"New game", Action::new_game},
              {"Load", Action::load_menu},
              {"Keep watching", Action::back},
              {"Quit", Action::quit}});
}

void draw_load_menu(const Screen& screen) {
    const std::size_t most_shown = screen.is_short() ? 5 : 8;
    const std::vector<SaveChoice>& saves = screen.state.saves;
    dim_the_map(screen);
    const Card card("load", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F});
    text_in(screen.theme.heading, "Load", hue::amber);
    if (saves.empty())
        text(Line("Nothing is saved yet. {} saves, and so do each dawn and leaving a game.",
                  screen.state.touch ? "The menu" : screen.keys[Action::save]),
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
    if (screen.state.in_page)
        action_button(screen, "Export and import", Action::stored_files, false, screen.px(400));
    action_button(screen, "Back", Action::back, false, screen.px(400));
}

/// The new land itself is the preview, so this keeps to one side.
void draw_new_game(const Screen& screen) {
    constexpr std::string_view about[] = {"Groves, and a river with bridges.", "Grass and dirt in patches.",
                                          "Hills, lakes and plants that spread.",
                                          "Terraces that fall towards you."};
    TerrainRecipe& recipe = screen.state.recipe;
    const float width = screen.px(screen.is_short() ? 190 : 250);
    const Card card("new game", {screen.px(20), screen.height() / 2}, {0, 0.5F});
    text_in(screen.theme.heading, "New game", hue::amber);
    text("Terrain", hue::cordex);
    for (std::size_t i = 0; i < terrain_names.size(); ++i) {
        if (i > 0 && screen.is_short()) ImGui::SameLine();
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
    text("Difficulty", hue::cordex);
    for (std::size_t i = 0; i < difficulty_names.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (ImGui::RadioButton(Line("{}", difficulty_names[i]).c_str(),
                               screen.state.difficulty == Difficulty(i)))
            screen.state.difficulty = Difficulty(i);
    }
    text("Seed", hue::cordex);
    ImGui::SetNextItemWidth(width);
    ImGui::InputScalar("##seed", ImGuiDataType_U64, &recipe.seed);
    if (screen.is_short()) ImGui::SameLine();
    action_button(screen, "Another land", Action::reroll, false, width);
    ImGui::Separator();
    action_button(screen, "Land here", Action::begin, true, width);
    if (screen.is_short()) ImGui::SameLine();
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

bool is_story(const Screen& screen) {
    const Menu menu = screen.state.menu;
    return menu == Menu::briefing || menu == Menu::finale || (menu == Menu::ending && screen.world.mission);
}

void draw_menu(const Screen& screen) {
    if (screen.state.menu == Menu::title) draw_title_screen(screen);
    if (screen.state.menu == Menu::settings) draw_settings_screen(screen);
    if (screen.state.menu == Menu::tools) draw_tools_screen(screen);
    if (screen.state.menu == Menu::together) draw_together_screen(screen);
    if (screen.state.menu == Menu::pause) draw_pause_menu(screen);
    if (screen.state.menu == Menu::ending) (screen.world.mission ? draw_mission_ending : draw_ending)(screen);
    if (screen.state.menu == Menu::campaign) draw_campaign_screen(screen);
    if (screen.state.menu == Menu::briefing) draw_briefing(screen);
    if (screen.state.menu == Menu::finale) draw_finale(screen);
    if (screen.state.menu == Menu::load) draw_load_menu(screen);
    if (screen.state.menu == Menu::new_game) draw_new_game(screen);
    if (screen.state.menu == Menu::title || screen.state.menu == Menu::new_game || is_story(screen))
        draw_notice_in_corner(screen);
}

} // namespace colony
