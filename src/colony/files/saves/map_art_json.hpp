#pragma once

#include "colony/files/saves/archive.hpp"
#include "colony/sim/world.hpp"

namespace colony {

/// For art that has a mural.
[[nodiscard]] Json encode_map_art(const MapArt& art);

/// The art for this world's board. Throws Error, with the cause alone.
[[nodiscard]] MapArt decode_map_art(const Json& document, const World& world);

} // namespace colony
