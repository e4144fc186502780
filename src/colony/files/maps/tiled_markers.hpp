#pragma once

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled/map.hpp"

namespace colony {

/// An object that stands for something that the game draws itself.
struct Marker {
    enum class Role : std::uint8_t { lamp, pod, settler, raider, patrol, thing };

    Role role{};
    std::size_t layer = 0; ///< Its place in the map's.
    tiled::Object object;  ///< With its layer's properties.
};

/// Removes them from the map, so that they are neither art nor terrain.
[[nodiscard]] std::vector<Marker> take_markers(tiled::Map& map);

/// One that is on a tile of `found_walls` clears it, with a warning. Throws Error, naming the object, for one
/// that is off the map or anywhere else that it cannot stand.
void place_markers(const std::vector<Marker>& markers, tiled::Map& map, const TileKinds& kinds,
                   const BitGrid& found_walls, Landscape& landscape);

} // namespace colony
