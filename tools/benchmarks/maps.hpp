#pragma once

#include "gloam/core/random.hpp"
#include "gloam/field/sight.hpp"

namespace bench {

using namespace gloam;

enum class Layout : std::uint8_t {
    scatter, ///< A tenth of the tiles are walls.
    rooms,   ///< A wall every 10 tiles, with 12% gaps.
};

[[nodiscard]] inline Opacity walls_of(Layout layout) {
    Opacity walls({256, 256});
    Random random(1);
    for (const Tile tile : Rect::of(walls.size())) {
        const bool on_line = tile.x % 10 == 0 || tile.y % 10 == 0;
        walls.set(tile, layout == Layout::scatter ? random.one_in(10) : on_line && random.below(100) >= 12);
    }
    return walls;
}

/// Random tiles that `suits`.
[[nodiscard]] std::vector<Tile> pick_tiles(Size map, std::size_t count, auto&& suits) {
    Random random(2);
    std::vector<Tile> tiles;
    while (tiles.size() < count) {
        if (const Tile tile = random.tile_in(Rect::of(map)); suits(tile)) tiles.push_back(tile);
    }
    return tiles;
}

} // namespace bench
