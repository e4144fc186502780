#pragma once

#include <optional>

#include "colony/present/view_options.hpp"
#include "colony/terrain/generate.hpp"
#include "gloam/scene/camera.hpp"

namespace colony {

enum class Panel : std::uint8_t { bus, power, entities, profiler, overlays, help };
inline constexpr std::array<std::string_view, 6> panel_names{"bus",      "power",    "entities",
                                                             "profiler", "overlays", "help"};

/// How many times faster than normal each speed runs.
inline constexpr std::array<int, 3> speed_factors{1, 3, 8};

enum class Menu : std::uint8_t { none, pause, new_game };

/// Everything that the player has set, and that is no part of the world.
struct UiState {
    Camera camera;
    ViewOptions view;
    bool hud = true;
    bool paused = false;
    std::size_t speed = 0;
    std::array<bool, panel_names.size()> panels{};
    Menu menu = Menu::none;
    std::optional<Tile> look_cursor;
    std::optional<Tile> hovered;
    EntityId inspected;

    TerrainRecipe recipe; ///< On the new-game screen.

    std::string notice; ///< A refusal or a piece of news, shown for a moment.
    float notice_seconds = 0;

    [[nodiscard]] bool& shows(Panel panel) { return panels[std::size_t(panel)]; }
    void announce(std::string text) {
        notice = std::move(text);
        notice_seconds = 4;
    }
};

} // namespace colony
