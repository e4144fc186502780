#pragma once

#include <functional>
#include <glm/vec2.hpp>

#include "gloam/core/tile.hpp"

namespace gloam {

enum class Projection : std::uint8_t { top_down, isometric, perspective };

/// Maps between the ground, in tiles, and the framebuffer, in pixels from its top left.
struct Camera {
    static constexpr float lowest_pitch = 25;
    static constexpr float highest_pitch = 90;

    Projection projection = Projection::top_down;
    Size viewport;
    /// Pixels per tile. An isometric tile is this tall and twice as wide. In perspective it holds at the
    /// middle of the viewport, and what is farther off is smaller.
    float zoom = 32;
    /// The point of the ground, at height 0, in the middle of the viewport. In perspective it is at `height`.
    glm::vec2 centre{};
    /// How far one step of height lifts the ground, in tiles. Under a half, no isometric slope hides another.
    float rise = 0.375F;
    /// Stretches the ground up the screen, for tiles of another shape. Upright sprites keep their own.
    float aspect = 1;

    // Only a perspective camera heeds these three, and it ignores `aspect`. It turns and tilts about its
    // centre.
    float yaw_degrees = 0;    ///< 0 looks north, 90 west, and 45 as the isometric view does.
    float pitch_degrees = 45; ///< How steeply it looks down, from `lowest_pitch` to `highest_pitch`.
    float height = 0;         ///< Of its centre, in steps.

    /// The way that it looks along the ground in any projection, as a yaw.
    [[nodiscard]] float heading_degrees() const;
    /// The pixels in a tile's length of an upright sprite that stands there.
    [[nodiscard]] float scale_at(glm::vec2 ground, float steps = 0) const;

    /// Where the ground's (0, 0) falls. Except in perspective it is a whole pixel, so that art does not
    /// shimmer as it pans.
    [[nodiscard]] glm::vec2 origin() const;
    [[nodiscard]] glm::vec2 to_screen(glm::vec2 ground, float steps = 0) const;
    /// The point under a pixel, if the ground were level at that height.
    [[nodiscard]] glm::vec2 to_ground(glm::vec2 pixel, float steps = 0) const;

    /// Every tile that can show, on ground between two heights.
    [[nodiscard]] Rect visible_tiles(int lowest = 0, int highest = 0) const;
    /// The same for a part of the viewport.
    [[nodiscard]] Rect tiles_under(const Rect& pixels, int lowest = 0, int highest = 0) const;

    /// Moves the picture by so many pixels; in perspective, those at its middle.
    void drag(glm::vec2 pixels);
    /// Keeps what is under `pixel` there.
    void zoom_at(glm::vec2 pixel, float new_zoom);
    /// In perspective that depends on how high the ground is there.
    void zoom_at(glm::vec2 pixel, float new_zoom, float steps);
    void look_at(glm::vec2 ground, float steps = 0);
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
    /// Optional: whether a tile is drawn. One that is not hides nothing, and is picked only if nothing that
    /// is drawn lies behind it.
    std::function<bool(Tile)> is_drawn{};
};

/// The point of the ground that is drawn at a pixel. It may lie up to a step below `lowest`, as water does.
[[nodiscard]] glm::vec2 pick(const Camera& camera, glm::vec2 pixel, const Relief& relief = {});

} // namespace gloam
