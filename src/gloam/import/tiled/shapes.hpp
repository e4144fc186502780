#pragma once

#include "gloam/core/budget.hpp"
#include "gloam/import/tiled/map.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam::tiled {

/// Visits the tiles of the map whose middles an object covers. For a line, a point, or an area too thin to
/// cover any, it visits those that its outline passes through, perhaps more than once.
void each_tile_of(const Object& object, Size map, Budget& tiles, const std::function<void(Tile)>& visit);

/// A shape of a tile with so many texels, where the tile's picture puts it.
[[nodiscard]] Object lay_on_ground(const CollisionShape& shape, glm::vec2 texels, const Stamp& picture,
                                   const Lattice& lattice);

/// Throws Error for a pixel so far away that its tile would overflow.
[[nodiscard]] glm::vec2 ground_within_reach(glm::vec2 pixel, const Lattice& lattice);

} // namespace gloam::tiled
