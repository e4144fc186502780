#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

inline constexpr int highland_summit = 8;

/// Hills and lakes, with sand at the shores, woods on the slopes, and pines and scree higher up.
void shape_highlands(Land& land);

/// From 0 to `highland_summit`. Neighbouring corners, diagonal ones too, differ by at most 1.
/// The two outermost rows and columns are above 0, so no lake touches the ring of cliffs.
[[nodiscard]] Grid<std::int16_t> highland_heights(Size corners, Random& random);

} // namespace colony
