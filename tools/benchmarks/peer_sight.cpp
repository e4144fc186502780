#include "peer_sight.hpp"

#include "harness.hpp"

namespace bench {
namespace {

/// Enough that reading the clock costs nothing, and few enough for the first-level cache.
constexpr int cells_at_once = 7500;

/// Calls `visit(cell, tile)` for each cell of a window round a viewer.
void each_cell(const TCOD_Map& window, Tile viewer, auto&& visit) {
    TCOD_MapCell* cell = window.cells;
    for (const Tile tile : Rect::around(viewer, window.width / 2)) visit(*cell++, tile);
}

} // namespace

PeerSight::PeerSight(int radius) : radius_(radius) {
    const int side = 2 * radius + 1;
    while (std::ssize(windows_) < cells_at_once / (side * side))
        windows_.emplace_back(TCOD_map_new(side, side));
}

double PeerSight::see_from(const Opacity& opacity, std::span<const Tile> viewers) {
    double ms = 0;
    tiles_seen_ = 0;
    const Size map = opacity.size();
    while (!viewers.empty()) {
        const std::size_t count = std::min(viewers.size(), windows_.size());
        for (std::size_t i = 0; i < count; ++i) {
            each_cell(*windows_[i], viewers[i], [&](TCOD_MapCell& cell, Tile tile) {
                cell.transparent = map.contains(tile) && !opacity[tile];
            });
        }
        ms += ms_taken_by([&] {
            for (std::size_t i = 0; i < count; ++i)
                TCOD_map_compute_fov(windows_[i].get(), radius_, radius_, radius_, true, FOV_SHADOW);
        });
        for (std::size_t i = 0; i < count; ++i) {
            each_cell(*windows_[i], viewers[i], [&](const TCOD_MapCell& cell, Tile tile) {
                tiles_seen_ += cell.fov && map.contains(tile) ? 1 : 0;
            });
        }
        viewers = viewers.subspan(count);
    }
    return ms;
}

} // namespace bench
