#pragma once

#include <cstdlib>

#include "gloam/core/tile.hpp"

namespace gloam {

/// How far a texel faces right and down, from -127 to 127: a dome from its picture's silhouette, and bumps
/// from `height_at`, which is about 0 to 255. A picture that `wraps` is ground, and its bumps are deeper.
[[nodiscard]] Tile slant_at(Tile texel, bool wraps, auto&& is_clear, auto&& height_at) {
    constexpr int dome_reach = 4;
    Tile dome;
    for (const Tile offset : Rect::around({}, dome_reach)) {
        if (offset == Tile{} || !is_clear(texel + offset)) continue;
        const int weight = 12 * std::max(0, dome_reach * dome_reach + 2 - distance_squared(offset, {}));
        const int steps = std::abs(offset.x) + std::abs(offset.y);
        dome = dome + Tile{weight * offset.x / steps, weight * offset.y / steps};
    }
    const auto along = [&](int from_dome, Tile step) {
        const int fall = height_at(texel - step) - height_at(texel + step);
        return std::clamp(from_dome / 20 + fall * (wraps ? 9 : 5) / 4, -127, 127);
    };
    return {along(dome.x, {1, 0}), along(dome.y, {0, 1})};
}

} // namespace gloam
