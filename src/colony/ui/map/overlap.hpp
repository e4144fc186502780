#pragma once

#include "gloam/core/tile.hpp"

namespace colony {

[[nodiscard]] constexpr std::size_t overlap_area(const gloam::Rect& one, const gloam::Rect& other) {
    const gloam::Rect shared = one.clipped(other);
    return shared.empty() ? 0 : shared.size().area();
}

[[nodiscard]] constexpr gloam::Rect box_at(gloam::Tile corner, gloam::Size size) {
    return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
}

} // namespace colony
