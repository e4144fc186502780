#pragma once

#include <libtcod/fov.h>

#include <span>

#include "gloam/field/sight.hpp"

namespace bench {

using namespace gloam;

/// libtcod's FOV_SHADOW on windows that just hold a view, since it clears the whole of any map that it is
/// given. Only its own call is timed. Filling a window and reading it back are free, and leave it in the
/// cache.
class PeerSight {
public:
    explicit PeerSight(int radius = View::near_radius);

    /// Returns the milliseconds that these views took.
    double see_from(const Opacity& opacity, std::span<const Tile> viewers);
    /// In all the views of the last call, and on the map.
    [[nodiscard]] std::int64_t tiles_seen() const { return tiles_seen_; }

private:
    int radius_;
    std::vector<tcod::MapPtr_> windows_;
    std::int64_t tiles_seen_ = 0;
};

} // namespace bench
