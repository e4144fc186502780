#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Scatters a ruin for each kind of cache round a colony, and a survivor in one of them.
void strew_ruins(World& world, Side& colony);

/// Gives a bearing on one more at dawn, and notes those of which a settler has seen any part.
void find_ruins(World& world, Side& colony);

} // namespace colony
