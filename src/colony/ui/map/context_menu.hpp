#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// Everything that can be done on a tile. Choosing closes it.
void draw_context_menu(const Screen& screen, Tile tile);

} // namespace colony
