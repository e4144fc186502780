#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// Unseen footsteps, the bearings on ruins, the way that a raid will come, and how far work on a prize has
/// got.
void draw_fort_marks(const Screen& screen);
/// Where the settler in hand would land a throw at the pointer.
void draw_throw_mark(const Screen& screen);

} // namespace colony
