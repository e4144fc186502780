#pragma once

#include "colony/present/map/chunk_picture.hpp"

namespace colony {

/// The known map, a texel for each tile or, on a large map, for each square of them.
/// Unknown ground is clear, and remembered ground is dimmer than what is in sight. Wrecks are amber.
void paint_minimap(const PaintContext& context, Image& image);

} // namespace colony
