#pragma once

#include <cmath>
#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

#include "gloam/scene/scene.hpp"

// shaders/quad_geometry.glsl mirrors both of these.

namespace gloam {

/// Where a quad's scale and turn take an offset from its pivot, with y down.
[[nodiscard]] inline glm::mat2 axes_of(const Quad& quad) {
    if (!quad.is_transformed()) return glm::mat2(1);
    const float sine = std::sin(glm::radians(quad.degrees));
    const float cosine = std::cos(glm::radians(quad.degrees));
    return {glm::vec2(cosine, -sine) * quad.scale.x, glm::vec2(sine, cosine) * quad.scale.y};
}

[[nodiscard]] inline bool is_lost_in_fog(const Quad& quad, const QuadLayer& layer, const Scene& scene) {
    if (layer.ignores_fog || (quad.pose != Pose::upright && (quad.flags & Quad::unlit) == 0)) return false;
    const Tile at = tile_under(quad.at);
    const Rect& map = scene.bounds;
    const Tile nearest{std::clamp(at.x, map.left, map.right - 1), std::clamp(at.y, map.top, map.bottom - 1)};
    return (scene.lighting.shades[nearest].flags & Shade::known) == 0;
}

} // namespace gloam
