#pragma once

#include <algorithm>
#include <cstdint>

#include "gloam/core/tile.hpp"

// Within an eighth of the circle, the edges of the tiles in range cut the slopes from 0 to 1 into slices. A
// wall's shadow is then a constant set of slices, and the slopes that are still open are a row of bits.

namespace gloam {

/// What one tile covers of one word of slices. A tile that straddles two words is listed for both.
struct TileSlices {
    int depth = 0;
    int column = 0;
    bool starts_word = false;
    /// The slices that touch the line to its centre: one open slice shows an open tile.
    std::uint32_t centre = 0;
    /// The slices that its diamond covers: a wall is seen through them, and shuts them.
    std::uint32_t span = 0;
};

/// Calls `visit(tile_slices)` for the tiles within a radius: a word at a time, and from near to far in each.
template <int radius>
constexpr void each_tile_slices(auto&& visit) {
    // The top bit stays clear, since one instruction takes a word's sign for whether it is empty.
    constexpr int slices_per_word = 31;
    struct Slope {
        int columns = 0;
        int rows = 1;
    };
    const auto less = [](Slope a, Slope b) { return a.columns * b.rows < b.columns * a.rows; };
    const auto in_range = [](int depth, int column) {
        return column <= depth && distance_squared({depth, column}, {}) <= radius * radius;
    };
    std::array<Slope, std::size_t{radius} * radius> cuts{Slope{0, 1}, Slope{1, 1}};
    auto end = cuts.begin() + 2;
    for (int depth = 1; depth <= radius; ++depth) {
        for (int column = 0; column < depth && in_range(depth, column); ++column)
            *end++ = {2 * column + 1, 2 * depth};
    }
    std::sort(cuts.begin(), end, less);
    end = std::unique(cuts.begin(), end, [&](Slope a, Slope b) { return !less(a, b); });

    for (auto first = cuts.begin(); end - first > 1;
         first += std::min<std::ptrdiff_t>(slices_per_word, end - first)) {
        bool starts_word = true;
        for (int depth = 1; depth <= radius; ++depth) {
            for (int column = 0; in_range(depth, column); ++column) {
                TileSlices tile{depth, column, starts_word};
                for (int i = 0; i < slices_per_word && first + i + 1 < end; ++i) {
                    const Slope from = first[i];
                    const Slope to = first[i + 1];
                    if (less(from, {2 * column - 1, 2 * depth}) || less({2 * column + 1, 2 * depth}, to))
                        continue;
                    tile.span |= 1U << i;
                    if (!less({column, depth}, from) && !less(to, {column, depth})) tile.centre |= 1U << i;
                }
                if (tile.span == 0) continue;
                visit(tile);
                starts_word = false;
            }
        }
    }
}

} // namespace gloam
