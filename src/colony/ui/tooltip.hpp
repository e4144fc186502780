#pragma once

#include "colony/present/describe.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

/// Beside the tile, and always on screen.
void draw_tooltip(const Screen& screen, const TileReport& report);

} // namespace colony
