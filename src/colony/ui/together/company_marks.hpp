#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// In a shared game: friends' names, where they point, and the player's commands that are still on their way.
void draw_company_marks(const Screen& screen);
/// Calls `visit(tile, progress)` for each place that someone is pointing at. Its pulse runs from 0 to 1.
void each_pointing(const Screen& screen, const std::function<void(Tile, float)>& visit);

} // namespace colony
