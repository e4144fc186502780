#pragma once

#include "gloam/field/passage.hpp"

namespace gloam {

[[nodiscard]] constexpr int magnitude(int value) {
    return std::max(value, -value);
}

/// The cost across open ground, which no route can beat.
[[nodiscard]] constexpr PathCost open_ground_cost(Tile offset) {
    const auto across = PathCost(magnitude(offset.x));
    const auto down = PathCost(magnitude(offset.y));
    return straight_cost * std::max(across, down) + (diagonal_cost - straight_cost) * std::min(across, down);
}

} // namespace gloam
