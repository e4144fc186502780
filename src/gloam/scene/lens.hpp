#pragma once

#include <glm/vec3.hpp>

#include "gloam/scene/camera.hpp"

namespace gloam {

/// The geometry of a perspective camera. Points are in tiles from its centre: east, south and up. A point's
/// `w` is how far off it is along the line of sight, as a share of how far off the centre is.
struct Lens {
    /// Nothing is drawn outside this range of w.
    static constexpr float nearest = 0.2F;
    static constexpr float farthest = 3;
    /// In tiles.
    static constexpr float block_height = 1.15F;

    explicit Lens(const Camera& camera);

    [[nodiscard]] glm::vec3 point_of(glm::vec2 ground, float steps) const {
        return {ground - centre, (steps - height) * rise};
    }
    /// The pixel times w, and then w.
    [[nodiscard]] glm::vec3 project(glm::vec3 point) const;
    /// The point at so great a w that is drawn at a pixel.
    [[nodiscard]] glm::vec3 unproject(glm::vec2 pixel, float w) const;
    /// Where the line of sight through a pixel comes down to a height, or leaves the range of w.
    [[nodiscard]] float w_at(glm::vec2 pixel, float steps) const;

    glm::vec2 centre;
    float height;
    float rise;
    float zoom;
    glm::vec2 middle; ///< Of the viewport.
    /// These three are unit vectors: along the screen, and out of it.
    glm::vec3 right;
    glm::vec3 down;
    glm::vec3 back;
    float distance; ///< From the eye to the centre, in tiles.
};

} // namespace gloam
