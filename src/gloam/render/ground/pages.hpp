#pragma once

#include <span>

#include "gloam/render/ground/page.hpp"
#include "gloam/scene/scene.hpp"
#include "gloam/scene/view_projection.hpp"

namespace gloam {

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
        /// With these, a page with no known tile in or near it is not in use either.
        const TileMap<Shade>* shades = nullptr;
        /// The buffers have room for at least so many tiles each way, so that a camera can turn in them.
        int room = 0;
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
    ChunkDigests known_;
};

} // namespace gloam
