#include "gloam/scene/mural/mural.hpp"

#include <glm/common.hpp>

namespace gloam {
namespace {

Rect whole_box_round(std::initializer_list<glm::vec2> points) {
    glm::vec2 least = *points.begin();
    glm::vec2 most = least;
    for (const glm::vec2 point : points) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    const Tile first = tile_under(least);
    const Tile end = tile_under(glm::ceil(most));
    return {first.x, first.y, end.x, end.y};
}

void each_in_drawing_order(const Mural& mural, const Rect& tiles, auto&& visit) {
    if (tiles.empty()) return;
    if (mural.lattice.projection == Projection::top_down) {
        for (const Tile tile : tiles) {
            visit(Tile{mural.right_to_left ? tiles.left + tiles.right - 1 - tile.x : tile.x,
                       mural.bottom_to_top ? tiles.top + tiles.bottom - 1 - tile.y : tile.y});
        }
        return;
    }
    for (int depth = tiles.left + tiles.top; depth < tiles.right + tiles.bottom - 1; ++depth) {
        const int last = std::min(tiles.right - 1, depth - tiles.top);
        for (int x = std::max(tiles.left, depth - tiles.bottom + 1); x <= last; ++x)
            visit(Tile{x, depth - x});
    }
}

/// Where a tile's corner must fall for any stamp of the palette to touch these pixels.
Rect corners_reaching(const Rect& pixels, const std::vector<Stamp>& palette) {
    Rect corners = pixels;
    for (const Stamp& stamp : palette) {
        const Rect box = stamp.box();
        corners = {std::min(corners.left, pixels.left - box.right),
                   std::min(corners.top, pixels.top - box.bottom),
                   std::max(corners.right, pixels.right - box.left),
                   std::max(corners.bottom, pixels.bottom - box.top)};
    }
    return corners;
}

} // namespace

Rect Stamp::box() const {
    return whole_box_round({corner, corner + across, corner + down, corner + across + down});
}

const MuralFrame& frame_at(const Animation& animation, std::int64_t milliseconds) {
    std::int64_t length = 0;
    for (const MuralFrame& frame : animation) length += frame.milliseconds;
    std::int64_t left = std::max<std::int64_t>(milliseconds, 0) % length;
    return *std::ranges::find_if(animation,
                                 [&](const MuralFrame& frame) { return (left -= frame.milliseconds) < 0; });
}

Rect tiles_under(const Rect& pixels, const Lattice& lattice) {
    return whole_box_round(
        {lattice.to_ground({pixels.left, pixels.top}), lattice.to_ground({pixels.right, pixels.top}),
         lattice.to_ground({pixels.left, pixels.bottom}), lattice.to_ground({pixels.right, pixels.bottom})});
}

int reach_of(const Stamp& stamp, Tile owner, const Lattice& lattice) {
    const Rect tiles = tiles_under(stamp.box(), lattice);
    return std::max(steps_between(owner, {tiles.left, tiles.top}),
                    steps_between(owner, {tiles.right - 1, tiles.bottom - 1}));
}

void collect_stamps(const Mural& mural, const Rect& pixels, std::vector<Stamp>& stamps) {
    const auto add_if_in_view = [&](const Stamp& stamp) {
        if (!stamp.box().clipped(pixels).empty()) stamps.push_back(stamp);
    };
    for (const Coat& coat : mural.coats) {
        const Rect tiles = tiles_under(corners_reaching(pixels, coat.palette), mural.lattice).grown(1);
        each_in_drawing_order(mural, tiles.clipped(coat.tiles()), [&](Tile tile) {
            const std::uint32_t cell = coat.cells[tile - coat.first];
            if (cell == 0) return;
            Stamp stamp = coat.palette[cell - 1];
            stamp.corner += mural.lattice.to_pixel({tile.x, tile.y});
            stamp.owner_x = std::int16_t(tile.x);
            stamp.owner_y = std::int16_t(tile.y);
            add_if_in_view(stamp);
        });
        for (const Stamp& stamp : coat.loose) add_if_in_view(stamp);
    }
}

} // namespace gloam
