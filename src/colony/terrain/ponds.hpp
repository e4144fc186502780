#pragma once

#include "colony/terrain/land.hpp"

namespace colony {

/// Water for a land that has none: a pond a short walk from the landing, and about `per_128_square` more
/// on each 128 by 128 tiles. Ponds lie on level ground, and leave the heights as they are.
void dig_ponds(Land& land, int per_128_square);

} // namespace colony
