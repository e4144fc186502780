#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/game/game_context.hpp"

namespace colony {

/// The world that the new-game screen shows, and that the player may then begin.
class LandPreview {
public:
    LandPreview(const GameContext& game, WorldArguments first)
        : arguments(std::move(first)), game_(game), state_(game.state) {}

    /// Makes the world that the menu asks for, or drops it if the menu is closed. Returns false, having said
    /// why, if there is none to show.
    bool refresh();
    [[nodiscard]] const Scene& present();

    WorldArguments arguments; ///< Of the last world that was made.
    std::unique_ptr<Session> session;

private:
    const GameContext& game_;
    UiState& state_;
};

} // namespace colony
