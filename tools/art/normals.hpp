#pragma once

#include "source.hpp"

namespace gloam::art {

/// How far a texel faces right and down, from -127 to 127.
struct Normal {
    int right = 0;
    int down = 0;
};

/// A dome from a frame's silhouette, and bumps from its brightness, row by row. A frame that fills its cell
/// wraps round, as ground does. `grain` roughens it, from 0 to 100, in a pattern that `seed` picks.
std::vector<Normal> normals_of(const Canvas& frame, const Palette& palette, int grain, int seed);

} // namespace gloam::art
