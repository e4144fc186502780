#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/present/art/art.hpp"

namespace colony {

/// A file that is built into the program; src/CMakeLists.txt lists them.
[[nodiscard]] std::string_view embedded_asset(std::string_view name);

/// Throws Error, naming the file, for a tileset that cannot be used.
[[nodiscard]] Art standard_art(const Tileset& tileset = {});

/// Replaces the glyphs, or throws Error and leaves them.
void use_tileset(Art& art, const Tileset& tileset);

} // namespace colony
