#pragma once

#include "gloam/import/tiled/map.hpp"
#include "gloam/scene/mural/mural.hpp"

// Where a tile's picture falls. The stamps have only their corner and their sides filled in.

namespace gloam::tiled {

/// The pixels round a tile of the map.
[[nodiscard]] Rect box_of(Tile tile, const Lattice& lattice);

/// In tile (0, 0) of a layer.
[[nodiscard]] Stamp place_in_cell(const PlacedTile& tile, glm::vec2 texels, const Layer& layer,
                                  const Map& map);

/// The object must have a tile.
[[nodiscard]] Stamp place_as_object(const Object& object, glm::vec2 texels, const Map& map);

/// The point of a tile object's picture that lies at its position, from (0, 0) at the top left to (1, 1).
[[nodiscard]] glm::vec2 alignment_of(const Tileset& tileset, const Map& map);

} // namespace gloam::tiled
