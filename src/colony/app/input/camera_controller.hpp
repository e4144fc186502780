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
    /// Squares the 3D view with the map, so that a key runs straight up the screen.
    void frame_mission();
    /// Follows the settler under direct control, and glides on.
    void advance(double seconds);
    /// Gives tiles the shape that a world's art wants.
    void suit(const World& shown);

    /// Moves the picture, keeping under a pointer that ends at `to` the ground that it holds.
    void drag(glm::vec2 pixels, std::optional<glm::vec2> to = {});
    /// Adds to the yaw and the pitch. Only the 3D view turns.
    void orbit(glm::vec2 degrees);
    void zoom_at(glm::vec2 pixel, int steps);
    /// Zooms by a factor: smoothly in 3D, and otherwise by steps, which keep the art even.
    void pinch(glm::vec2 pixel, float factor);
    void jump_to(Tile tile);
    /// The same with no glide.
    void cut_to(Tile tile);
    void bring_into_view(Tile tile);
    void switch_projection();

    void toggle_look();
    void move_look(Direction on_screen);
    void look_at_next_creature();

    [[nodiscard]] Direction on_ground(Direction on_screen) const;

private:
    void follow_controlled();
    void zoom_to(Camera& camera, glm::vec2 pixel, float zoom) const;

    GameContext& game_;
    UiState& state_;
    CameraRig rig_;
    EntityId looked_at_;
    float pinched_ = 1;      // The factor that has not yet made a step.
    bool is_placed_ = false; // By the options, which a picture keeps to.
};

} // namespace colony
