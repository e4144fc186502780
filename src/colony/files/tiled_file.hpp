#pragma once

#include "colony/terrain/landscape.hpp"
#include "gloam/import/tiled_map.hpp"

namespace colony {

/// A Tiled map with its art, and with what its properties and objects mean to the game: see docs/tiled.md.
/// Throws Error, naming the file, the part of it and the cause.
[[nodiscard]] Landscape read_tiled_map(const std::filesystem::path& file, const tiled::ReadFile& read,
                                       const TileKinds& kinds);

/// The same from the disk, noting the `files` that it read.
[[nodiscard]] Landscape load_tiled_map(const std::filesystem::path& file, const TileKinds& kinds);

} // namespace colony
