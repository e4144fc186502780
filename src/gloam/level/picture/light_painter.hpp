#pragma once

#include "gloam/level/picture/stage.hpp"

namespace gloam {

/// Fills in a stage's lamps, cones, eyes and doors. `remembered` are the openings as its side believes them.
void paint_lights(const Shown& shown, Openings& remembered, LevelStage& stage);

} // namespace gloam
