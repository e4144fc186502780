#pragma once

#include "colony/terrain/board.hpp"

namespace colony {

/// Whether changed kinds of tile keep a landing from much of the land that the usual ones let it reach.
[[nodiscard]] bool is_cut_off(const Board& board, Tile landing, const TileKinds& changed,
                              const TileKinds& usual);

} // namespace colony
