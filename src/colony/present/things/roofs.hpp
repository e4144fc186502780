#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// A building's roof is drawn until the colony sees into it, and then comes off whole.
[[nodiscard]] bool shows_roof(const Vantage& vantage, Tile tile);
void add_roof(const PaintContext& context, Tile tile, Stage& stage);

/// What stands on a roofed tile, to be drawn while the roof is off. It would stick out of it otherwise.
[[nodiscard]] std::optional<Quad> indoor_quad(const PaintContext& context, Tile tile);

} // namespace colony
