#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// Adds to the stage's moving quads whatever is not a creature: sites, piles, searchlights, the glow of
/// things in sight, and the quiet life of water, smoke and fireflies.
void paint_props(const PaintContext& context, const ViewOptions& options, float tick_fraction, Stage& stage);

} // namespace colony
