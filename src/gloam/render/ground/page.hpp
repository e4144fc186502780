#pragma once

#include <utility>

#include "gloam/scene/chunked.hpp"
#include "gloam/scene/digest.hpp"

namespace gloam {

/// A square of ground that is cached as one.
struct Page {
    Rect tiles;
    std::size_t slot = 0; ///< Its place in every buffer, counted row by row.
    /// A bit for each of the eight round it that is not in use. A filter reads past a page's edge, so a page
    /// is out of date once such a neighbour has been drawn.
    std::uint8_t missing_neighbours = 0;
    bool on_screen = false; ///< Otherwise only what stands on it may show.
};

/// By slot.
using PageDigests = std::vector<Digest>;

/// Remembers a digest of the part of a Chunked that concerns each page, so that it is worked out again only
/// when a chunk there has been edited. A page then outlasts edits to the rest of its chunk.
class ChunkDigests {
public:
    /// `work_out()` must depend on nothing but `tiles` of the source, and on `also`.
    template <class T>
    Digest of(const Page& page, const Chunked<T>& source, const Rect& tiles, Digest also, auto&& work_out) {
        also.add(tiles);
        for (const Tile chunk : chunks_over(tiles)) also.add(source.at(chunk).revision);
        if (page.slot >= entries_.size()) entries_.resize(2 * page.slot + 64);
        auto& [revisions, digest] = entries_[page.slot];
        if (std::exchange(revisions, also) != also) digest = work_out();
        return digest;
    }

    /// Of what `part_of` takes from each tile's value.
    template <class T>
    Digest of_tiles(const Page& page, const TileMap<T>& map, const Rect& tiles, Digest also, auto&& part_of) {
        return of(page, map, tiles, also, [&] {
            Digest sum;
            each_value(map, tiles, [&](Tile, const T& value) { sum.add(part_of(value)); });
            return sum;
        });
    }

    /// Calls `visit(tile, value)`, a chunk at a time.
    template <class T>
    static void each_value(const TileMap<T>& map, const Rect& tiles, auto&& visit) {
        for (const Tile chunk : chunks_over(tiles)) {
            const ChunkOf<T>& values = map.at(chunk).data;
            for (const Tile tile : tiles_of_chunk(chunk).clipped(tiles))
                visit(tile, values[index_in_chunk(tile)]);
        }
    }

private:
    std::vector<std::pair<Digest, Digest>> entries_;
};

} // namespace gloam
