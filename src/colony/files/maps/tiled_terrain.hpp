#pragma once

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled/walls/finder.hpp"
#include "gloam/import/tiled/walls/properties.hpp"

namespace colony {

/// The board that the properties `kind`, `blocks_movement` and `blocks_sight` describe, on tiles, layers and
/// shapes, and how much of it the art shows. They are laid over the walls that were found, and the tiles that
/// they decide are taken out of those.
[[nodiscard]] Landscape lay_terrain(const tiled::Map& map, const TileKinds& kinds, tiled::FoundWalls& found);

/// What the property `kind` names, or none without it. Throws Error if the content has no such kind.
[[nodiscard]] KindId kind_in(const tiled::Properties& properties, const TileKinds& kinds);

} // namespace colony
