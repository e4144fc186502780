#pragma once

#include "colony/present/bubbles.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

// What the interface draws on the map itself, under every window.

/// The numbers and arrows of overlays, when tiles are large enough to hold them.
void draw_overlay_marks(const Screen& screen);
/// The hovered tile, the look cursor and the selected settler.
void draw_cursors(const Screen& screen);
void draw_bubbles(const Screen& screen, Bubbles& bubbles);

} // namespace colony
