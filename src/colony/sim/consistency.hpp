#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Throws Error if a world from a file breaks something that the systems take for granted.
/// It reads nothing derived, and expects enums, kinds and tiles to be in range already.
void require_consistent(const World& world);

} // namespace colony
