#pragma once

#include <deque>

#include "colony/app/game/game.hpp"
#include "colony/app/input/gestures.hpp"

namespace colony {

/// Turns fingers into play. Each belongs to what it first touched: the stick, the interface or the map.
class TouchInput {
public:
    /// Events of other kinds are ignored. `pixel_ratio` is the pixels to each of the interface's units.
    void update(std::span<const InputEvent> events, Game& game, float pixel_ratio, double now_seconds);
    /// Plays the mouse for ImGui. Call it just before ImGui's NewFrame.
    void feed_interface();

    /// The way on screen that the stick points.
    [[nodiscard]] std::optional<Direction> steering() const { return steering_; }

private:
    struct MouseStep {
        glm::vec2 at; ///< In the interface's units.
        bool down = false;
    };

    void move_stick(const InputEvent& event, UiState& state);
    void work_map(const Gesture& gesture, Game& game);
    void work_interface(const Gesture& gesture);

    Gestures on_map_;
    Gestures on_interface_;
    std::vector<InputEvent> map_events_;
    std::vector<InputEvent> interface_events_;
    std::optional<int> stick_finger_;
    std::optional<Direction> steering_;
    std::optional<glm::vec2> pointed_at_; ///< The pixel whose tooltip shows.
    float pixel_ratio_ = 1;

    std::deque<MouseStep> mouse_steps_; ///< One is played in each frame.
    std::optional<MouseStep> mouse_;    ///< While a finger drags or rests on the interface.
    std::optional<glm::vec2> scrolls_at_;
};

} // namespace colony
