#pragma once

#include <optional>

#include "colony/app/display/window.hpp"

namespace colony {

/// What fingers have done. Positions are pixels.
struct Gesture {
    enum class Kind : std::uint8_t {
        tap,
        drag,       ///< One finger has moved from `from` to `at`, since the last of these.
        hold,       ///< One has rested at `from`, and is still down, at `at`. It comes in every frame.
        hold_ended, ///< It has lifted.
        pinch,      ///< The middle of two has moved from `from` to `at`, since the last of these.
    };

    Kind kind;
    glm::vec2 from{};
    glm::vec2 at{};
    float spread = 1;       ///< Of a pinch, as a factor.
    float degrees = 0;      ///< Of its twist, clockwise.
    bool has_moved = false; ///< A finger that is held has left its place.
};

/// Tells apart the gestures of one or two fingers. Any more are ignored.
class Gestures {
public:
    static constexpr double hold_seconds = 0.45;

    /// A finger that strays fewer pixels than `slack` has not moved. The result lasts until the next call.
    const std::vector<Gesture>& follow(std::span<const InputEvent> events, double now_seconds, float slack);

    [[nodiscard]] bool is_idle() const { return fingers_.empty(); }

private:
    struct Finger {
        int number = 0;
        glm::vec2 start{};
        glm::vec2 at{};
        glm::vec2 reported{};
    };
    enum class Phase : std::uint8_t { undecided, dragging, holding };

    void press(const InputEvent& event, double now_seconds);
    void lift(const Finger& finger, bool is_lost);
    void report_movement();
    void report_pinch();

    std::vector<Finger> fingers_;
    std::vector<Gesture> gestures_;
    Phase phase_ = Phase::undecided;
    bool has_moved_ = false;
    double pressed_seconds_ = 0;
    float twist_degrees_ = 0; ///< Until it is enough to be meant.
    bool is_twisting_ = false;
};

} // namespace colony
