#pragma once

#include <functional>

#include "gloam/level/place/reach.hpp"

namespace gloam {

/// The daylight that comes in under roofs, as lamps: a fan of sky at each opening, and a shaft of sun at
/// those that face it. As lamps, they are cut by walls, and are drawn and queried like any other.
class Openings {
public:
    struct Opening {
        Light light;
        Reach reach{};
    };
    /// The tiles as they are, or as someone remembers them.
    struct Tiles {
        std::function<TileState(Tile)> state_at;
        /// Grows when any of these changes.
        std::function<std::uint64_t(const Rect&)> changes_within;
        std::span<const DoorAjar> doors{};
    };

    static constexpr int reach = 7;

    /// Calls `visit(opening)` for all that may light these tiles, and a few more.
    void each_near(const Rect& area, const Terrain& terrain, const Tiles& tiles, auto&& visit) {
        if (!terrain.has_roofs()) return;
        for (const Tile chunk : chunks_over(area.grown(reach + 1).clipped(terrain.size()))) {
            for (Opening& opening : in_chunk(chunk, terrain, tiles)) visit(opening);
        }
    }

private:
    struct Held {
        Digest inputs;
        std::vector<Opening> openings;
    };

    std::vector<Opening>& in_chunk(Tile chunk, const Terrain& terrain, const Tiles& tiles);

    std::map<std::pair<int, int>, Held> chunks_;
};

} // namespace gloam
