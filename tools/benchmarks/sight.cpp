#include <fmt/core.h>

#include "harness.hpp"
#include "maps.hpp"
#include "peer_sight.hpp"

namespace bench {
namespace {

constexpr std::size_t viewer_count = 10'000;

Result measure_sight(Layout layout, int radius) {
    const Opacity walls = walls_of(layout);
    const std::vector<Tile> viewers =
        pick_tiles(walls.size(), viewer_count, [&](Tile at) { return !walls[at]; });
    std::vector<View> views(viewers.size());
    const auto see_all = [&] {
        for (std::size_t i = 0; i < viewers.size(); ++i)
            views[i] = see(walls, {.at = viewers[i], .radius = radius, .corners = Corners::sealed});
    };
    PeerSight peer(radius);
    Result result =
        alternate([&] { return ms_taken_by(see_all); }, [&] { return peer.see_from(walls, viewers); });

    std::int64_t seen = 0;
    for (const View& view : views) view.for_each_tile([&](Tile) { ++seen; });
    const double ours = double(seen) / viewer_count;
    const double theirs = double(peer.tiles_seen()) / viewer_count;
    // FOV_SHADOW shows a tile if any part of it is lit, so it sees somewhat more.
    constexpr double one_room = 81;
    require(ours > one_room && ours < theirs * 1.1 && ours > theirs * 0.6,
            fmt::format("a view holds {:.1f} tiles, but libtcod's holds {:.1f}", ours, theirs));
    result.figures = {{"ours_tiles_per_view", ours}, {"peer_tiles_per_view", theirs}};
    return result;
}

} // namespace

Rows sight_rows() {
    const std::string work = "10,000 all-round views; FOV_SHADOW";
    return {{"sight-scatter-12", work, 20, [] { return measure_sight(Layout::scatter, 12); }},
            {"sight-rooms-12", work, 10, [] { return measure_sight(Layout::rooms, 12); }},
            {"sight-scatter-24", work, 8, [] { return measure_sight(Layout::scatter, 24); }}};
}

} // namespace bench
