#pragma once

#include <cstdint>
#include <cstdlib>
#include <glm/vec2.hpp>

namespace gloam {

/// The heights of a tile's corners. Neighbours must agree on those that they share. Unless the scene is
/// modelled, two corners of a tile may differ by 1 step at most.
struct Slope {
    std::int16_t north_west = 0;
    std::int16_t north_east = 0;
    std::int16_t south_west = 0;
    std::int16_t south_east = 0;

    friend bool operator==(const Slope&, const Slope&) = default;

    /// The height at a point from (0, 0) to (1, 1). A tile is two triangles, folded along its more level
    /// diagonal; shaders/common.glsl does the same.
    [[nodiscard]] float height_at(glm::vec2 p) const {
        const float nw = north_west, ne = north_east, sw = south_west, se = south_east;
        if (std::abs(north_west - south_east) < std::abs(north_east - south_west)) {
            return p.x > p.y ? nw + (ne - nw) * p.x + (se - ne) * p.y
                             : nw + (se - sw) * p.x + (sw - nw) * p.y;
        }
        return p.x + p.y < 1 ? nw + (ne - nw) * p.x + (sw - nw) * p.y
                             : se + (sw - se) * (1 - p.x) + (ne - se) * (1 - p.y);
    }
};

} // namespace gloam
