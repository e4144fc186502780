#pragma once

#include <glm/mat2x2.hpp>
#include <glm/mat4x4.hpp>

#include "gloam/scene/camera.hpp"

namespace gloam {

/// A camera as the renderer takes it. Nothing past this asks which projection it has.
struct ViewProjection {
    /// From the ground, in tiles, and its height, in steps, to pixels and nearness, over w.
    glm::mat4 matrix{1};
    /// From an offset on screen, in tiles, to the same along level ground.
    glm::mat2 screen_to_ground{1};
    /// These are in tiles on screen. An upright sprite stands `foot` below its place.
    float foot = 0;
    float block_height = 0; ///< How far above its tile the top of a block is drawn.
    float face_height = 0;  ///< How far up from the ground its sides are.

    /// Whether the rows of the map lie at a slant on screen.
    [[nodiscard]] bool slanted() const { return matrix[0].y != 0; }
    [[nodiscard]] bool shows_heights() const { return matrix[2].y != 0; }
    [[nodiscard]] glm::vec2 towards_camera() const { return {matrix[0].z, matrix[1].z}; }
    [[nodiscard]] glm::vec2 to_pixel(glm::vec2 ground, float height = 0) const {
        const glm::vec4 point = matrix * glm::vec4(ground, height, 1);
        return glm::vec2(point) / point.w;
    }
};

/// Ground is measured from `first`, since a float is too coarse for the far side of a large map. With
/// `raised_blocks`, a block seen from above shows its south face.
[[nodiscard]] ViewProjection view_projection_of(const Camera& camera, Tile first, bool raised_blocks);

} // namespace gloam
