#pragma once

#include "gloam/core/tile.hpp"

namespace gloam::tiled {

/// The cells of a staggered map are the diamonds of an isometric one, numbered in zigzags. Rules that go by
/// neighbours and distances need the isometric numbers.
struct Stagger {
    bool along_x = false;     ///< Columns are shifted, and not rows.
    bool shifts_even = false; ///< Otherwise the odd ones are.

    [[nodiscard]] Tile tile_of(Tile cell) const;
    [[nodiscard]] Tile cell_of(Tile tile) const;
    /// The tiles round these cells.
    [[nodiscard]] Rect tiles_round(const Rect& cells) const;
    /// The box of these cells in Tiled's picture, in halves of a tile.
    [[nodiscard]] Rect halves_of(const Rect& cells) const;
    /// How many halves of a tile that picture lies below the isometric lattice's.
    [[nodiscard]] int drop() const { return shifts_even ? 0 : -1; }

private:
    [[nodiscard]] int shift_of(int line) const { return (line & 1) ^ int(shifts_even); }
};

} // namespace gloam::tiled
