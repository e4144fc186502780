#pragma once

#include <limits>
#include <optional>

#include "colony/present/view_options.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/state/components.hpp"
#include "colony/terrain/generate.hpp"
#include "colony/ui/campaign_view.hpp"
#include "colony/ui/settings.hpp"
#include "colony/ui/together/together_form.hpp"
#include "gloam/scene/camera.hpp"

namespace colony {

enum class Panel : std::uint8_t { bus, power, entities, profiler, overlays, help, log, report, build };
inline constexpr std::array<std::string_view, 9> panel_names{
    "bus", "power", "entities", "profiler", "overlays", "help", "log", "report", "build"};

/// How many times faster than normal each speed runs.
inline constexpr std::array<int, 3> speed_factors{1, 3, 8};

enum class Menu : std::uint8_t {
    none,
    pause,
    new_game,
    load,
    ending,
    title,
    settings,
    campaign,
    briefing,
    finale,
    tools,
    together
};
inline constexpr std::array<std::string_view, 12> menu_names{"none",     "pause",  "new-game", "load",
                                                             "ending",   "title",  "settings", "campaign",
                                                             "briefing", "finale", "tools",    "together"};

/// What the next click on the map does, if not select.
struct Tool {
    enum class Mode : std::uint8_t { none, order, face, build, aim, place_object, place_creature };

    Mode mode = Mode::none;
    Task task = Task::move;
    bool sneak = false;
    KindId kind = KindId::none;
    Species species{};
    Direction direction = Direction::south;
    Tile anchor; ///< The guard's post, or the searchlight.

    explicit operator bool() const { return mode != Mode::none; }
};

/// Where a panel's window is, in ImGui's units.
struct PanelPlace {
    Rect box;           ///< Empty while it is closed.
    bool moved = false; ///< By the player, so it stays where it is until it is closed.
};

/// Where the stick for direct control is drawn, in ImGui's units.
struct Stick {
    glm::vec2 centre{};
    float radius = 0;
};

struct SaveChoice {
    std::string name;
    std::string summary;
};

/// Everything that the player has set, and that is no part of the world.
struct UiState {
    static constexpr float until_unpaused =
        std::numeric_limits<float>::infinity(); ///< As the seconds of a notice.
    static constexpr float long_notice_seconds = 10;

    Camera camera;
    ViewOptions view;
    bool hud = true;
    bool paused = false;
    bool order_resumes = false; ///< A mission paused the game, and moving ends the pause.
    std::size_t speed = 0;
    std::array<bool, panel_names.size()> panels{};
    std::array<PanelPlace, panel_names.size()> panel_places{};
    Menu menu = Menu::none;
    bool before_play = false; ///< Menus lead back to the title screen.
    std::optional<Tile> look_cursor;
    std::optional<Tile> hovered;
    EntityId inspected;
    Tool tool;
    Missile missile = Missile::stone;
    std::optional<Tile> context_menu;
    Size tile_card_size; ///< These two are as they were last drawn, to keep them off the panels.
    Size legends_size;
    std::optional<std::pair<glm::vec2, glm::vec2>> drag_box; ///< In pixels.
    std::vector<Tile> drag_row;                              ///< Where a wall is being drawn.
    bool eases = false;                                      ///< The camera glides to where it is sent.

    bool in_page = false;       ///< Of a browser.
    bool touch = false;         ///< Fingers are in use, rather than a mouse and keys.
    bool aiming = false;        ///< The next tap on the map throws.
    std::optional<Stick> stick; ///< As it was last drawn.
    glm::vec2 stick_lean{};     ///< In radii.

    TerrainRecipe recipe; ///< These two are on the new-game screen.
    Difficulty difficulty = Difficulty::normal;

    CampaignView campaign;
    TogetherForm together;
    std::vector<SaveChoice> saves;   ///< On the load screen.
    Settings settings;               ///< As in force, with the command line's options.
    std::string settings_fault;      ///< Why changes are not being kept.
    std::optional<Action> rebinding; ///< It takes the next key pressed.
    std::string shader_error;

    std::string notice; ///< A refusal or a piece of news, shown for a moment.
    float notice_seconds = 0;

    [[nodiscard]] bool& shows(Panel panel) { return panels[std::size_t(panel)]; }
    /// How the player gives the obvious order.
    [[nodiscard]] std::string_view order_word() const { return touch ? "tap" : "right-click"; }
    void announce(std::string text, float seconds = 4) {
        notice = std::move(text);
        notice_seconds = seconds;
    }
    /// For longer, since it may name a file and a line.
    void announce(const std::exception& error) { announce(error.what(), long_notice_seconds); }
};

/// Whether the game being played is one that others could join.
[[nodiscard]] inline bool can_share(const World& world, const UiState& state) {
    return !state.before_play && !world.mission && world.player().is_colony() &&
           (state.together.mode == net::Mode::coop || world.colony_count() > 1);
}

} // namespace colony
