#pragma once

#include "gloam/import/tiled/walls/finder.hpp"
#include "gloam/level/place/terrain.hpp"

namespace gloam {

/// The property through which a class or a layer that has a kind's name gives its tiles that kind.
inline constexpr std::string_view implied_kind = "implied kind";

/// The kind that the properties name, by `kind` or by that; null if they name none, or one that the legend
/// lacks.
[[nodiscard]] const LevelKind* kind_named(const tiled::Properties& properties,
                                          const std::map<char32_t, LevelKind>& legend);

/// Fills the terrain with the walls that were found, and over those what the map's own properties say.
/// Throws Error, naming the layer and the cause.
void survey(tiled::Map& map, const tiled::FoundWalls& walls, const std::map<char32_t, LevelKind>& legend,
            Terrain& terrain);

} // namespace gloam
