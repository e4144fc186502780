#pragma once

#include <cmath>
#include <numbers>

#include "gloam/core/tile.hpp"

/// The values of a ConePatch. Which side of 128 a value lies on follows the rules; how far from it follows
/// the cone's true edge, so the outline is no staircase.
namespace gloam::contour {

inline constexpr int focus_radius = 2;

[[nodiscard]] inline std::uint8_t value_for(double tiles_inside) {
    return std::uint8_t(std::lround(127.5 + 127 * std::clamp(tiles_inside, -1.0, 1.0)));
}

[[nodiscard]] inline double inside_wedge(Tile offset, double facing_degrees, double arc_degrees) {
    if (arc_degrees >= 360) return 1;
    constexpr double radians = std::numbers::pi / 180;
    const double off_axis =
        std::abs(std::remainder(std::atan2(-offset.y, offset.x) - facing_degrees * radians, 360 * radians));
    const double spare = std::clamp(arc_degrees * radians / 2 - off_axis, -90 * radians, 90 * radians);
    return std::hypot(offset.x, offset.y) * std::sin(spare);
}

[[nodiscard]] inline double inside_disc(Tile offset, int radius) {
    return std::sqrt(double(radius * radius) + 0.5) - std::hypot(offset.x, offset.y);
}

} // namespace gloam::contour
