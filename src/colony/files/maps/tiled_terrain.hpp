#pragma once

#include "colony/files/maps/tiled_walls.hpp"
#include "colony/terrain/landscape.hpp"

namespace colony {

/// The board that the properties `kind`, `blocks_movement` and `blocks_sight` describe, on tiles, layers and
/// shapes, and how much of it the art shows. They are laid over the walls that were found, and the tiles that
/// they decide are taken out of those.
[[nodiscard]] Landscape lay_terrain(const tiled::Map& map, const TileKinds& kinds, FoundWalls& found);

/// Whether anything in the map has one of those three.
[[nodiscard]] bool has_own_properties(const tiled::Map& map);

/// What the property `kind` names, or none without it. Throws Error if the content has no such kind.
[[nodiscard]] KindId kind_in(const tiled::Properties& properties, const TileKinds& kinds);

/// The property's value in lower case, and short enough for a message.
[[nodiscard]] std::optional<std::string> word_in(const tiled::Properties& properties, std::string_view name);

} // namespace colony
