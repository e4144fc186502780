#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

// Each of these is for a world that has a mission. The cards return the level for the next.

/// The objectives in hand and their tips, on the left.
float draw_objectives(const Screen& screen, float top);
/// What is being said, in the middle.
float draw_lines(const Screen& screen, float level);
/// A pointer over each objective's place or, while that is off screen, at the edge.
void draw_objective_marks(const Screen& screen);
/// All that has been said, newest first, in the window that is being filled.
void draw_transcript(const Screen& screen);

/// Calls `visit(tile, is_optional)` for the mark of each objective in hand.
void each_objective_mark(const Mission& mission, const std::function<void(Tile, bool)>& visit);

} // namespace colony
