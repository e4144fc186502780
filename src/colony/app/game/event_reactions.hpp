#pragma once

#include "colony/app/game/save_controller.hpp"
#include "colony/app/input/camera_controller.hpp"

namespace colony {

/// Pauses for news, shows the dawn report and the ending, and saves at dawn.
class EventReactions {
public:
    EventReactions(GameContext& game, CameraController& camera, SaveController& saves)
        : game_(game), state_(game.state), camera_(camera), saves_(saves) {}

    /// Passes over all that is in the log already.
    void take_up_world();
    void react();

private:
    void pause_for_lines();

    GameContext& game_;
    UiState& state_;
    CameraController& camera_;
    SaveController& saves_;
    std::uint64_t events_seen_ = 0;
    Tick seen_until_;
};

} // namespace colony
