#pragma once

#include "gloam/core/grid.hpp"

namespace gloam {

/// Maps are cached, uploaded and invalidated in squares of this many tiles a side.
inline constexpr int chunk_side = 32;
inline constexpr int chunk_area = chunk_side * chunk_side;

/// The chunk that holds a tile, as a place on the grid of chunks.
[[nodiscard]] constexpr Tile chunk_of(Tile tile) {
    return {tile.x >> 5, tile.y >> 5};
}

[[nodiscard]] constexpr std::size_t index_in_chunk(Tile tile) {
    return std::size_t((tile.y & (chunk_side - 1)) * chunk_side + (tile.x & (chunk_side - 1)));
}

[[nodiscard]] constexpr Rect tiles_of_chunk(Tile chunk) {
    return {chunk.x * chunk_side, chunk.y * chunk_side, (chunk.x + 1) * chunk_side,
            (chunk.y + 1) * chunk_side};
}

/// The chunks that hold any of these tiles.
[[nodiscard]] constexpr Rect chunks_over(const Rect& tiles) {
    if (tiles.empty()) return {};
    const Tile first = chunk_of({tiles.left, tiles.top});
    const Tile last = chunk_of({tiles.right - 1, tiles.bottom - 1});
    return {first.x, first.y, last.x + 1, last.y + 1};
}

[[nodiscard]] constexpr Size chunks_in(Size map) {
    return chunks_over(Rect::of(map)).size();
}

/// Counts the changes to each chunk of a map, so that a cache can tell which of its parts are out of date.
class ChangeCounts {
public:
    ChangeCounts() = default;
    explicit ChangeCounts(Size map) : counts_(chunks_in(map)) {}

    void touch(const Rect& tiles) {
        for (const Tile chunk : chunks_over(tiles).clipped(counts_.size())) ++counts_[chunk];
    }

    /// Grows whenever any of these tiles, or another in the same chunks, is touched.
    [[nodiscard]] std::uint64_t within(const Rect& tiles) const {
        std::uint64_t sum = 0;
        for (const Tile chunk : chunks_over(tiles).clipped(counts_.size())) sum += counts_[chunk];
        return sum;
    }

private:
    Grid<std::uint32_t> counts_;
};

} // namespace gloam
