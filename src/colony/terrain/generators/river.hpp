#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// Grass and groves, cut from left to right by a river with 1 to 4 bridges. The landing is on the north bank.
void shape_river(Land& land);

} // namespace colony
