#pragma once

#include "colony/terrain/stages/land.hpp"

// What more than one generator dresses its land with. Each leaves alone whatever is already there.

namespace colony {

/// Patches of dirt with rocks on them.
void lay_outcrops(Land& land);

/// Woods with clearings between them, on flat grass only.
void plant_groves(Land& land);

/// Berry bushes, drifts of tall grass, flowers and pebbles.
void strew_ground_cover(Land& land);

} // namespace colony
