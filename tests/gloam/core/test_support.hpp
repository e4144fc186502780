#pragma once

#include <cstdlib>
#include <ostream>

#include "gloam/core/colour.hpp"
#include "gloam/core/random.hpp"

namespace gloam {

/// How many seeds a test tries: this many, or far more when GLOAM_LONG_TESTS is set.
inline int seed_count(int quick) {
    return std::getenv("GLOAM_LONG_TESTS") ? 30 * quick : quick;
}

inline Size random_size(Random& random, int longest_side) {
    return {random.between(1, longest_side), random.between(1, longest_side)};
}

inline std::ostream& operator<<(std::ostream& out, Tile tile) {
    return out << '(' << tile.x << ", " << tile.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, Rgb colour) {
    return out << "rgb(" << int{colour.r} << ", " << int{colour.g} << ", " << int{colour.b} << ')';
}

// Without this, GoogleTest takes a Rect for a standard container.
inline void PrintTo(const Rect& area, std::ostream* out) {
    *out << Tile{area.left, area.top} << " to " << Tile{area.right, area.bottom};
}

} // namespace gloam
