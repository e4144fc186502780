#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// An arrowhead before each creature whose cone is drawn. Cones merge in a crowd, and these say whose looks
/// where.
void draw_gaze_marks(const Screen& screen);

/// One such arrowhead, from `base` to `base + along`.
void draw_gaze_mark(const Screen& screen, ImDrawList& list, glm::vec2 base, glm::vec2 along, Rgb colour);

} // namespace colony
