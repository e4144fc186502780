#pragma once

#include "gloam/core/bit_grid.hpp"
#include "gloam/import/tiled/map.hpp"
#include "gloam/import/tiled/walls/choice.hpp"

namespace gloam::tiled {

/// What blocks in a map by the conventions of other engines, and not by Gloam's own properties.
struct FoundWalls {
    explicit FoundWalls(Size map) : stops_feet(map), stops_sight(map) {}

    BitGrid stops_feet;
    BitGrid stops_sight;
    std::vector<std::string> sources; ///< What was taken for walls, in words.
};

/// With no names it goes by collision shapes, and by what properties, classes and layers are called.
/// Throws Error for a name that nothing in the map has.
[[nodiscard]] FoundWalls find_walls(const Map& map, const WallChoice& names);

/// The same with no names. If that would block every tile, it warns and finds none.
[[nodiscard]] FoundWalls guess_walls(Map& map);

} // namespace gloam::tiled
