#pragma once

#include "colony/app/display/frontend.hpp"

namespace colony {

/// Gives the player screenshots, traces and recordings, and says where each went or why it did not.
class Captures {
public:
    Captures(Game& game, Frontend& frontend) : game_(game), frontend_(frontend) {}

    /// Leaves alone any other action.
    void act(Action action);
    /// Call it once a frame is drawn, and before it is shown.
    void after_drawing();
    void after_frame(double began_ms, double ended_ms);

private:
    void give(std::string_view extension, const std::function<std::string()>& make);

    Game& game_;
    Frontend& frontend_;
    int frames_to_screenshot_ = 0;
    std::optional<FrameTrace> trace_;
};

} // namespace colony
