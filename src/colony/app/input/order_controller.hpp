#pragma once

#include "colony/app/input/camera_controller.hpp"
#include "colony/ui/actions.hpp"

namespace colony {

/// Turns clicks and keys into a selection and commands. Positions are pixels of the framebuffer.
class OrderController {
public:
    OrderController(GameContext& game, CameraController& camera)
        : game_(game), state_(game.state), camera_(camera) {}

    /// With no pixel, the pointer is not over the map.
    void point_at(std::optional<glm::vec2> pixel);
    void click(glm::vec2 pixel, bool adds = false);
    /// A drag with the left button: it draws a box or, with a wall in hand, a row of sites.
    void sweep(glm::vec2 from, glm::vec2 to);
    void end_sweep(glm::vec2 from, glm::vec2 to, bool adds);
    void right_click(glm::vec2 pixel, bool sneak, bool wants_menu);
    /// A finger has one kind of press, so it selects a settler, and anywhere else gives the obvious order.
    void tap(glm::vec2 pixel);
    /// The way on screen that the keys held point, for the settler under direct control.
    void steer(std::optional<Direction> on_screen);
    void select_settler(int by);
    void give_order(Action action);
    void toggle_control();
    /// The only one on their feet in a mission stays in hand, and selected.
    [[nodiscard]] bool is_alone() const;

private:
    /// The creature whose sprite is under a pixel or, with none, the tile there.
    [[nodiscard]] std::pair<EntityId, std::optional<Tile>> pointed_at(glm::vec2 pixel) const;
    void use_tool(Tile tile);

    GameContext& game_;
    UiState& state_;
    CameraController& camera_;
};

} // namespace colony
