#pragma once

#include "gloam/core/budget.hpp"
#include "gloam/import/tiled_map.hpp"

namespace gloam::tiled {

/// Visits the tiles of the map whose middles an object covers. For a line, a point, or an area too thin to
/// cover any, it visits those that its outline passes through, perhaps more than once.
void each_tile_of(const Object& object, Size map, Budget& tiles, const std::function<void(Tile)>& visit);

} // namespace gloam::tiled
