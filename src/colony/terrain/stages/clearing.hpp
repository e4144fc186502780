#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// 7 by 5, and less on a small map.
[[nodiscard]] Size clearing_radii(Size map);

/// Keeps an irregular ellipse round the landing open, with the scar of the crash at its centre.
/// Call it before anything is planted.
void clear_landing(Land& land);

/// Stands a few clumps of trees just beyond the clearing, for the camp's lamps to cast shadows from.
void fringe_clearing(Land& land);

} // namespace colony
