#include "gloam/render/ground/pages.hpp"

namespace gloam {
namespace {

bool may_show(const ViewProjection& view, const Pages::Area& area, const Rect& tiles) {
    const glm::vec2 first(area.tiles.left, area.tiles.top);
    return view.may_show(area.pixels, glm::vec2(tiles.left, tiles.top) - first,
                         glm::vec2(tiles.right, tiles.bottom) - first, float(area.lowest),
                         float(area.highest));
}

bool is_near_known(const TileMap<Shade>& shades, const Page& page, ChunkDigests& memory) {
    const Rect near = page.tiles.grown(1);
    return Digest::of(true) == memory.of(page, shades, near, {}, [&] {
        bool any = false;
        ChunkDigests::each_value(shades, near,
                                 [&](Tile, const Shade& shade) { any |= (shade.flags & Shade::known) != 0; });
        return Digest::of(any);
    });
}

} // namespace

Rect Pages::places_over(const Rect& tiles) const {
    if (tiles.empty()) return {};
    const int shift = std::countr_zero(unsigned(side_));
    return {tiles.left >> shift, tiles.top >> shift, ((tiles.right - 1) >> shift) + 1,
            ((tiles.bottom - 1) >> shift) + 1};
}

void Pages::arrange(const ViewProjection& view, const Area& area, int side) {
    const bool resized = std::exchange(side_, side) != side;
    // One more tile all round gives a filter something to read at the map's edge.
    places_ = places_over(area.tiles.grown(1));
    const Size needed = places_.size();
    const int room = area.room > 0 ? area.room / side + 2 : 0;
    const Size wanted{std::max(needed.width, room), std::max(needed.height, room)};
    if (resized || needed.width > slots_.width || needed.height > slots_.height ||
        slots_.area() > 3 * wanted.area() + 64) {
        // The count wavers by one as the view pans.
        slots_ = {wanted.width + 1, wanted.height + 1};
    }

    in_use_.clear();
    in_use_.reserve(slots());
    indices_.reserve(slots());
    indices_.assign(needed.area(), -1);
    for (const Tile place : places_) {
        const Rect tiles{place.x * side, place.y * side, (place.x + 1) * side, (place.y + 1) * side};
        if (!may_show(view, area, tiles.grown(area.margin))) continue;
        const Tile first = in_buffer({tiles.left, tiles.top});
        const Page page{tiles, slots_.index_of({first.x / side, first.y / side}), 0,
                        may_show(view, area, tiles)};
        if (area.shades && !is_near_known(*area.shades, page, known_)) continue;
        indices_[needed.index_of(place - Tile{places_.left, places_.top})] = int(in_use_.size());
        in_use_.push_back(page);
    }
    for (Page& page : in_use_) {
        const Tile place{page.tiles.left / side, page.tiles.top / side};
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            if (index_at(place + neighbours[i]) < 0) page.missing_neighbours |= std::uint8_t(1U << i);
        }
    }
}

} // namespace gloam
