#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"
#include "colony/present/view_options.hpp"

namespace colony {

/// Adds those who lie on the ground or are carried, and the ghosts of guards where they were last known to
/// stand.
void paint_bodies(const PaintContext& context, const ViewOptions& options, float tick_fraction, Stage& stage);

} // namespace colony
