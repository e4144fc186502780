#pragma once

#include <functional>
#include <glm/vec2.hpp>

#include "gloam/core/tile.hpp"

namespace gloam {

enum class Projection : std::uint8_t { top_down, isometric };

/// Maps between the ground, in tiles, and the framebuffer, in pixels from its top left.
struct Camera {
    Projection projection = Projection::top_down;
    Size viewport;
    /// Pixels per tile. An isometric tile is this tall and twice as wide.
    float zoom = 32;
    /// The point of the ground, at height 0, in the middle of the viewport.
    glm::vec2 centre{};
    /// How far one step of height lifts isometric ground, in tiles. Under a half, so no slope hides another.
    float rise = 0.375F;
    /// Stretches the ground up the screen, for tiles of another shape. Upright sprites keep their own.
    float aspect = 1;

    /// Where the ground's (0, 0) falls. Always a whole pixel, so that art does not shimmer as it pans.
    [[nodiscard]] glm::vec2 origin() const;
    [[nodiscard]] glm::vec2 to_screen(glm::vec2 ground, float height = 0) const;
    /// The point under a pixel, if the ground were level at that height.
    [[nodiscard]] glm::vec2 to_ground(glm::vec2 pixel, float height = 0) const;

    /// Every tile that can show, on ground between two heights.
    [[nodiscard]] Rect visible_tiles(int lowest = 0, int highest = 0) const;

    /// Moves the picture by so many pixels.
    void drag(glm::vec2 pixels);
    /// Keeps what is under `pixel` there.
    void zoom_at(glm::vec2 pixel, float new_zoom);
    void look_at(glm::vec2 ground, float height = 0);
};

[[nodiscard]] Tile tile_under(glm::vec2 ground);

[[nodiscard]] inline glm::vec2 centre_of(Tile tile) {
    return {float(tile.x) + 0.5F, float(tile.y) + 0.5F};
}

/// The ground's height at any point, and the range that it keeps to.
struct Relief {
    std::function<float(glm::vec2)> height_at;
    int lowest = 0;
    int highest = 0;
};

/// The point of the ground that is drawn at a pixel.
[[nodiscard]] glm::vec2 pick(const Camera& camera, glm::vec2 pixel, const Relief& relief = {});

} // namespace gloam
