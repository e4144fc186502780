#pragma once

#include <span>
#include <utility>

#include "gloam/scene/chunked.hpp"
#include "gloam/scene/digest.hpp"
#include "gloam/scene/view_projection.hpp"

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

/// The pages in use, and where they lie in the ground's buffers. Those wrap round, so that panning draws only
/// the pages that come into view.
class Pages {
public:
    /// The view's ground starts at the first of `tiles`. A page is in use if it comes within `margin` tiles
    /// of showing in `pixels`, at any height from `lowest` to `highest`.
    struct Area {
        Rect tiles;
        Rect pixels;
        int margin = 0;
        int lowest = 0;
        int highest = 0;
    };
    void arrange(const ViewProjection& view, const Area& area, int side);

    [[nodiscard]] std::span<const Page> in_use() const { return in_use_; }
    [[nodiscard]] int side() const { return side_; }
    /// Round all the pages in use.
    [[nodiscard]] Rect tiles() const {
        return {places_.left * side_, places_.top * side_, places_.right * side_, places_.bottom * side_};
    }
    [[nodiscard]] std::size_t slots() const { return slots_.area(); }
    [[nodiscard]] Size buffer_tiles() const { return {slots_.width * side_, slots_.height * side_}; }
    [[nodiscard]] Tile in_buffer(Tile tile) const {
        const auto wrapped = [](int value, int size) { return (value % size + size) % size; };
        return {wrapped(tile.x, buffer_tiles().width), wrapped(tile.y, buffer_tiles().height)};
    }

    /// Calls `visit(page)` for each in use that holds any of these tiles.
    void each_touching(const Rect& tiles, auto&& visit) const {
        for (const Tile place : places_over(tiles).clipped(places_)) {
            if (const int index = index_at(place); index >= 0) visit(in_use_[std::size_t(index)]);
        }
    }

private:
    [[nodiscard]] Rect places_over(const Rect& tiles) const;
    [[nodiscard]] int index_at(Tile place) const {
        return places_.contains(place)
                   ? indices_[places_.size().index_of(place - Tile{places_.left, places_.top})]
                   : -1;
    }

    int side_ = 1; // A power of two.
    Rect places_;  // On the grid of pages.
    Size slots_;
    std::vector<Page> in_use_;
    std::vector<int> indices_; // Into that, for each place; -1 for none.
};

/// Remembers a digest of the part of a Chunked that concerns each page, so that it is worked out again only
/// when a chunk there has been edited. A page then outlasts edits to the rest of its chunk.
class ChunkDigests {
public:
    /// `work_out()` must depend on nothing but `tiles` of the source, and on `also`.
    template <class T>
    Digest of(const Pages& pages, const Page& page, const Chunked<T>& source, const Rect& tiles, Digest also,
              auto&& work_out) {
        also.add(tiles);
        for (const Tile chunk : chunks_over(tiles)) also.add(source.at(chunk).revision);
        entries_.resize(pages.slots());
        auto& [revisions, digest] = entries_[page.slot];
        if (std::exchange(revisions, also) != also) digest = work_out();
        return digest;
    }

    /// Of what `part_of` takes from each tile's value.
    template <class T>
    Digest of_tiles(const Pages& pages, const Page& page, const TileMap<T>& map, const Rect& tiles,
                    Digest also, auto&& part_of) {
        return of(pages, page, map, tiles, also, [&] {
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
