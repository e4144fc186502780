#pragma once

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled/map.hpp"
#include "gloam/import/tiled/walls/choice.hpp"

namespace colony {

/// A Tiled map with its art, and with what its properties and objects mean to the game: see docs/tiled.md.
/// Throws Error, naming the file, the part of it and the cause.
[[nodiscard]] Landscape read_tiled_map(const std::filesystem::path& file, const tiled::ReadFile& read,
                                       const TileKinds& kinds, const tiled::WallChoice& walls = {},
                                       const tiled::ClassDefaults& classes = {});

/// The same from the disk, with the classes of the project that it lies in, noting the `files` that it read.
[[nodiscard]] Landscape load_tiled_map(const std::filesystem::path& file, const TileKinds& kinds,
                                       const tiled::WallChoice& walls);

inline constexpr int max_mission_side = 256;

/// The same for a mission: with its named places, and with the game's own art unless it is to keep `own_art`.
/// An Error also names the line, if it is in XML.
[[nodiscard]] Landscape read_mission_map(const std::filesystem::path& file, const tiled::ReadFile& read,
                                         const TileKinds& kinds, bool own_art);

} // namespace colony
