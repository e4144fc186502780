#pragma once

#include "colony/app/game/game_context.hpp"
#include "colony/app/input/keymap.hpp"

namespace colony {

/// Keeps the picture and the keys in line with the player's settings.
class SettingsController {
public:
    explicit SettingsController(GameContext& game) : state_(game.state) {}

    /// Call it in each frame.
    void apply();
    /// Gives a key, by GLFW's code, to the action that is waiting for one.
    void bind_key(int key);
    [[nodiscard]] const Keymap& keymap() const { return keymap_; }

    Effects usual_effects = Effects::on; ///< These hold until the player chooses others.

private:
    UiState& state_;
    std::optional<Settings> applied_;
    Keymap keymap_;
};

} // namespace colony
