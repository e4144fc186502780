#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Builds a fort against a colony, and gives the colony its threat. It is not yet manned.
/// Returns false, changing nothing, if the land has no room for one or the content lacks a piece.
bool build_fort(World& world, Side& colony, std::span<const Tile> pods);

/// Call once all that stands on the land is there, since the raiders then learn it.
void man_forts(World& world);

} // namespace colony
