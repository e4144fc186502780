#pragma once

#include "colony/files/maps/wall_choice.hpp"
#include "gloam/core/bit_grid.hpp"
#include "gloam/import/tiled/map.hpp"

namespace colony {

using namespace gloam;

/// What blocks in a map by the conventions of other engines, and not by Gloam's own properties.
struct FoundWalls {
    explicit FoundWalls(Size map) : stops_feet(map), stops_sight(map) {}

    BitGrid stops_feet;
    BitGrid stops_sight;
    std::vector<std::string> sources; ///< What was taken for walls, in words.
};

/// With no names it goes by collision shapes, and by what properties, classes and layers are called.
/// Throws Error for a name that nothing in the map has.
[[nodiscard]] FoundWalls find_walls(const tiled::Map& map, const WallChoice& names);

} // namespace colony
