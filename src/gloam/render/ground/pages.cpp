#include "gloam/render/ground/pages.hpp"

#include <glm/common.hpp>

namespace gloam {
namespace {

bool may_show(const ViewProjection& view, const Pages::Area& area, const Rect& tiles) {
    glm::vec2 least(1e30F);
    glm::vec2 most(-1e30F);
    for (const Tile corner : Rect{0, 0, 2, 2}) {
        const glm::vec2 ground((corner.x == 0 ? tiles.left : tiles.right) - area.tiles.left,
                               (corner.y == 0 ? tiles.top : tiles.bottom) - area.tiles.top);
        for (const int height : {area.lowest, area.highest}) {
            least = glm::min(least, view.to_pixel(ground, float(height)));
            most = glm::max(most, view.to_pixel(ground, float(height)));
        }
    }
    return most.x > float(area.pixels.left) && least.x < float(area.pixels.right) &&
           most.y > float(area.pixels.top) && least.y < float(area.pixels.bottom);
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
    if (resized || needed.width > slots_.width || needed.height > slots_.height ||
        slots_.area() > 3 * needed.area() + 64) {
        // The count wavers by one as the view pans.
        slots_ = {needed.width + 1, needed.height + 1};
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
