#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// Water for a land that has none: `per_128_square` ponds on each 128 by 128 tiles, the first a short walk
/// from the landing. Ponds lie on level ground, and leave the heights as they are.
void dig_ponds(Land& land, int per_128_square);

} // namespace colony
