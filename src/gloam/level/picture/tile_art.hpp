#pragma once

#include "gloam/level/picture/stage.hpp"

namespace gloam {

/// Paints one chunk's cells, blocks and standing pictures.
void paint_tile_art(const Shown& shown, Tile chunk, LevelStage& stage);

/// Throws Error if the kind would be invisible in this level's art, or names a sprite that its sheet lacks.
void check_art(const LevelKind& kind, const Place& place);

} // namespace gloam
