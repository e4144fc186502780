#pragma once

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled_map.hpp"

namespace colony {

/// The board that the properties `kind`, `blocks_movement` and `blocks_sight` describe, on tiles, layers and
/// shapes, and how much of it the art shows.
[[nodiscard]] Landscape lay_terrain(const tiled::Map& map, const TileKinds& kinds);

/// What the property `kind` names, or none without it. Throws Error if the content has no such kind.
[[nodiscard]] KindId kind_in(const tiled::Properties& properties, const TileKinds& kinds);

/// The property's value in lower case, and short enough for a message.
[[nodiscard]] std::optional<std::string> word_in(const tiled::Properties& properties, std::string_view name);

} // namespace colony
