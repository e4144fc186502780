#pragma once

#include <glm/mat2x2.hpp>
#include <glm/mat4x4.hpp>

#include "gloam/scene/camera.hpp"

namespace gloam {

/// A camera as the renderer takes it. Nothing past this asks which projection it has.
struct ViewProjection {
    /// From the ground, in tiles, and its height, in steps, to pixels and nearness, over w.
    glm::mat4 matrix{1};
    /// What the height of a block adds to the result.
    glm::vec4 block{};
    /// From an offset on screen, in tiles, to the same along level ground. It is zero for a camera that
    /// turns, so that nothing on the ground depends on which way that looks.
    glm::mat2 screen_to_ground{0};
    /// The eye is over this ground. Unless `eye_is_near` is 1 it is infinitely far off, that way.
    glm::vec2 eye{0, 1};
    float eye_is_near = 0;
    glm::vec2 towards_camera{0, 1}; ///< Along the ground, and of length 1.
    /// In tiles: how far the eye is from the middle of the view, and how high above that; or both 0.
    float distance = 0;
    float eye_height = 0;
    float foot = 0; ///< In tiles on screen. An upright sprite stands this far below its place.
    /// From above, the top of a block is lifted by only this share of its height, and its face is cut short.
    float top_share = 1;
    float face_share = 1;

    /// Whether the rows of the map lie at a slant on screen, or may.
    [[nodiscard]] bool slanted() const { return converges() || matrix[0].y != 0; }
    [[nodiscard]] bool converges() const { return distance > 0; }
    [[nodiscard]] bool shows_heights() const { return converges() || matrix[2].y != 0; }

    [[nodiscard]] glm::vec4 project(glm::vec2 ground, float height = 0) const {
        return matrix * glm::vec4(ground, height, 1);
    }
    [[nodiscard]] glm::vec2 to_pixel(glm::vec2 ground, float height = 0) const {
        const glm::vec4 point = project(ground, height);
        return glm::vec2(point) / point.w;
    }
    /// Whether a wall through this ground, looking that way, shows its front.
    [[nodiscard]] bool is_facing(glm::vec2 ground, glm::vec2 outward) const {
        const glm::vec2 to_eye = eye - ground * eye_is_near;
        return to_eye.x * outward.x + to_eye.y * outward.y > 0;
    }
    /// Whether any of the ground between two corners and two heights may fall within the pixels.
    [[nodiscard]] bool may_show(const Rect& pixels, glm::vec2 least, glm::vec2 most, float lowest,
                                float highest) const;
};

/// Ground is measured from `first`, since a float is too coarse for the far side of a large map. With
/// `raised_blocks`, a block seen from above shows its south face.
[[nodiscard]] ViewProjection view_projection_of(const Camera& camera, Tile first, bool raised_blocks);

} // namespace gloam
