#pragma once

#include <filesystem>

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled/walls/choice.hpp"

namespace colony {

/// In a text map these stand on `ground`, and no kind of tile may take them as its symbol.
inline constexpr char settler_mark = '@';
inline constexpr char raider_mark = 'r';

/// Reads a Moving AI map or a text map. `origin` names it in errors, which also give the line.
[[nodiscard]] Landscape parse_map(std::string_view text, std::string_view origin, const TileKinds& kinds);

/// The same from a file, or a Tiled map if its extension says so.
[[nodiscard]] Landscape load_map(const std::filesystem::path& file, const TileKinds& kinds,
                                 const tiled::WallChoice& walls = {});

/// One row of a Moving AI scenario file.
struct Journey {
    Tile from;
    Tile to;
};

/// Every journey must lie on a map of this size.
[[nodiscard]] std::vector<Journey> load_scenario(const std::filesystem::path& file, Size map);

} // namespace colony
