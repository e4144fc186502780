#pragma once

#include "colony/app/display/window.hpp"
#include "colony/app/game/game.hpp"
#include "colony/app/input/touch_input.hpp"

namespace colony {

/// Turns a window's keys, pointer and fingers into play, except for typing and for presses on the interface.
class Input {
public:
    /// Drives the camera and the pointer itself, and hands the actions that keys ask for to `act`.
    void update(Window& window, Game& game, double seconds, const std::function<void(Action)>& act);
    /// Call it after the window has fed the interface, since fingers override its mouse.
    void feed_interface() {
        if (is_touched_) touch_.feed_interface();
    }

private:
    void note_device(std::span<const InputEvent> events, UiState& state);
    void handle(const InputEvent& event, Game& game, const std::function<void(Action)>& act);
    void press_button(const InputEvent& event, Game& game);
    void release_button(const InputEvent& event, Game& game);
    void follow_orbit(glm::vec2 pointer, Game& game);

    /// The right button is down in the 3D view.
    struct Orbit {
        InputEvent press;
        glm::vec2 last;
        bool turning = false;
    };

    TouchInput touch_;
    bool is_touched_ = false; ///< A finger was used last.
    std::optional<Orbit> orbit_;
    std::optional<glm::vec2> dragged_from_;
    std::optional<glm::vec2> pressed_at_; ///< By the left button, on the map.
    glm::vec2 tapped_{};
    float pixel_ratio_ = 1;
};

} // namespace colony
