#pragma once

#include "colony/terrain/board.hpp"

namespace colony {

/// Fills in the board's climate: cooler and wetter near water, cooler and drier high up.
/// It changes little from a tile to the next, so that it can tint the ground without showing the grid.
void derive_climate(Board& board, const TileKinds& kinds);

} // namespace colony
