#pragma once

#include "colony/present/presenter.hpp"
#include "colony/present/things/figures.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/ui/actions.hpp"
#include "colony/ui/ui_state.hpp"
#include "colony/ui/widgets/theme.hpp"

namespace colony {

namespace net {
class Client;
}

/// For a device with no keys.
struct TextRequest {
    const char* question;
    std::string* text; ///< In the UiState.
};

/// What the player asked for by way of the interface in one frame.
struct Requests {
    std::vector<Action> actions;
    std::vector<Command> commands;
    std::optional<Tile> jump_to;
    std::optional<Tile> point_at; ///< For the other players.
    std::optional<TextRequest> text;
    bool says = false;                  ///< The line of chat that has been typed.
    std::optional<std::size_t> load;    ///< One of UiState::saves.
    std::optional<std::size_t> upgrade; ///< One of the campaign's, to take or give back.
};

/// The textures that the interface draws from.
struct Pictures {
    const SpriteSheet* sheet = nullptr;
    ImTextureID sprites{};
    ImTextureID minimap{};
};

/// What every part of the interface works from. It reads the world, and only asks for changes.
struct Screen {
    const World& world;
    UiState& state;
    Requests& requests;
    const Theme& theme;
    const KeyLabels& keys;
    const Presenter& presenter;
    Pictures pictures;
    float pixel_ratio = 1;
    Camera camera; ///< In ImGui's units, which on some systems are not pixels.
    Rect tiles_in_view;
    float tick_fraction = 1;
    const net::Client* client = nullptr; ///< In a shared game.

    [[nodiscard]] Vantage vantage() const { return {world, state.view.reveal}; }
    [[nodiscard]] Refusal check(const Command& command) const {
        return colony::check(world, world.issuer(), command);
    }
    [[nodiscard]] Rgb threat() const { return threat_colour(state.view); }
    [[nodiscard]] float px(float length) const { return length * theme.scale; }
    [[nodiscard]] ImVec2 px(float x, float y) const { return {px(x), px(y)}; }
    [[nodiscard]] float width() const { return float(camera.viewport.width); }
    [[nodiscard]] float height() const { return float(camera.viewport.height); }
    /// As a phone on its side is.
    [[nodiscard]] bool is_short() const { return state.touch && height() < px(600); }
    /// On a short screen, the build bar takes the place of the cards at the sides.
    [[nodiscard]] bool is_choosing_building() const {
        return is_short() && state.shows(Panel::build) && !state.tool && world.has_camps();
    }
    /// The ground under a creature's body.
    [[nodiscard]] glm::vec2 body_of(EntityId id) const {
        return body_place(vantage(), id, camera, tick_fraction);
    }
    /// How long a tile of an upright sprite is drawn there.
    [[nodiscard]] float scale_at(glm::vec2 ground) const {
        return camera.scale_at(ground, ground_height(world.board, ground));
    }
    /// Where a point of the ground is drawn.
    [[nodiscard]] glm::vec2 point_of(glm::vec2 ground) const {
        return camera.to_screen(ground, ground_height(world.board, ground));
    }
};

[[nodiscard]] inline ImVec2 to_imgui(glm::vec2 point) {
    return {point.x, point.y};
}

[[nodiscard]] inline glm::vec2 to_glm(ImVec2 point) {
    return {point.x, point.y};
}

} // namespace colony
