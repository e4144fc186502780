#include "gloam/import/tiled/stagger.hpp"

namespace gloam::tiled {

// In halves of a tile, the middle of an isometric tile (x, y) is at (x - y, x + y + 1).

Tile Stagger::tile_of(Tile cell) const {
    const Tile middle = along_x ? Tile{cell.x + 1, 2 * cell.y + shift_of(cell.x) + 1}
                                : Tile{2 * cell.x + shift_of(cell.y) + 1, cell.y + 1};
    const int depth = middle.y - drop() - 1;
    return {(depth + middle.x) / 2, (depth - middle.x) / 2};
}

Tile Stagger::cell_of(Tile tile) const {
    const Tile corner{tile.x - tile.y - 1, tile.x + tile.y + drop()};
    return along_x ? Tile{corner.x, (corner.y - shift_of(corner.x)) / 2}
                   : Tile{(corner.x - shift_of(corner.y)) / 2, corner.y};
}

Rect Stagger::tiles_round(const Rect& cells) const {
    if (cells.empty()) return {};
    // Each corner of the cells is farthest out in one direction, and no shifted neighbour passes it.
    return {tile_of({cells.left, cells.top}).x, tile_of({cells.right - 1, cells.top}).y,
            tile_of({cells.right - 1, cells.bottom - 1}).x + 1,
            tile_of({cells.left, cells.bottom - 1}).y + 1};
}

Rect Stagger::halves_of(const Rect& cells) const {
    const auto overhang = [&](int first, int end) { return end - first > 1 ? 1 : shift_of(first); };
    return along_x ? Rect{cells.left, 2 * cells.top, cells.right + 1,
                          2 * cells.bottom + overhang(cells.left, cells.right)}
                   : Rect{2 * cells.left, cells.top, 2 * cells.right + overhang(cells.top, cells.bottom),
                          cells.bottom + 1};
}

} // namespace gloam::tiled
