#pragma once

#include "colony/present/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// Fills the stage's moving quads: creatures, and the glow of machines in sight.
void paint_figures(const Easel& easel, const ViewOptions& options, float tick_fraction, Stage& stage);

/// The colour of a settler's clothes, which marks them wherever they are named.
[[nodiscard]] Rgb colour_of(const Settler& settler);

} // namespace colony
