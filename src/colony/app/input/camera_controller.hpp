#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/game/game_context.hpp"
#include "colony/app/input/camera_rig.hpp"

namespace colony {

/// Moves the camera and the look cursor. Positions are pixels of the framebuffer.
class CameraController {
public:
    explicit CameraController(GameContext& game) : game_(game), state_(game.state), rig_(game.state.camera) {}

    /// `scale` is the display's content scale.
    void frame_start(const ViewArguments& view, float scale);
    /// Goes to the home of a world that has just been opened.
    void take_up_world();
    /// Follows the settler under direct control, and glides on.
    void advance(double seconds);
    /// Gives tiles the shape that a world's art wants.
    void suit(const World& shown);

    /// Moves the picture, keeping under a pointer that ends at `to` the ground that it holds.
    void drag(glm::vec2 pixels, std::optional<glm::vec2> to = {});
    /// Adds to the yaw and the pitch. Only the 3D view turns.
    void orbit(glm::vec2 degrees);
    void zoom_at(glm::vec2 pixel, int steps);
    void jump_to(Tile tile);
    void bring_into_view(Tile tile);
    void switch_projection();

    void toggle_look();
    void move_look(Direction on_screen);
    void look_at_next_creature();

    [[nodiscard]] Direction on_ground(Direction on_screen) const;

private:
    void follow_controlled();

    GameContext& game_;
    UiState& state_;
    CameraRig rig_;
    EntityId looked_at_;
};

} // namespace colony
