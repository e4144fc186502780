#include "peer_sight.hpp"

#include "harness.hpp"

namespace bench {
namespace {

constexpr Size window_size{2 * PeerSight::radius + 1, 2 * PeerSight::radius + 1};
constexpr Tile map_middle{PeerSight::radius, PeerSight::radius};
/// Enough that reading the clock costs nothing, and few enough for the first-level cache.
constexpr std::size_t windows_at_once = 12;

void fill(TCOD_Map& window, const Opacity& opacity, Tile viewer) {
    for (const Tile tile : Rect::of(window_size)) {
        window.cells[window_size.index_of(tile)].transparent = !opacity[viewer + tile - map_middle];
    }
}

int count_seen(const TCOD_Map& window, Size map, Tile viewer) {
    int seen = 0;
    for (const Tile tile : Rect::of(window_size)) {
        seen +=
            window.cells[window_size.index_of(tile)].fov && map.contains(viewer + tile - map_middle) ? 1 : 0;
    }
    return seen;
}

} // namespace

PeerSight::PeerSight() {
    while (windows_.size() < windows_at_once)
        windows_.emplace_back(TCOD_map_new(window_size.width, window_size.height));
}

double PeerSight::see_from(const Opacity& opacity, std::span<const Tile> viewers) {
    double ms = 0;
    tiles_seen_ = 0;
    while (!viewers.empty()) {
        const std::size_t count = std::min(viewers.size(), windows_.size());
        for (std::size_t i = 0; i < count; ++i) fill(*windows_[i], opacity, viewers[i]);
        ms += ms_taken_by([&] {
            for (std::size_t i = 0; i < count; ++i)
                TCOD_map_compute_fov(windows_[i].get(), map_middle.x, map_middle.y, radius, true, FOV_SHADOW);
        });
        for (std::size_t i = 0; i < count; ++i)
            tiles_seen_ += count_seen(*windows_[i], opacity.size(), viewers[i]);
        viewers = viewers.subspan(count);
    }
    return ms;
}

} // namespace bench
