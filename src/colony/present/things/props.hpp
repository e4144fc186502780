#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// How far over the ground a prize's mark floats, in pixels of the art.
inline constexpr int prize_mark_pixels = 13;

/// Whether a mark floats over a known tile, so that neither a tree nor a roof hides what is worth fetching.
[[nodiscard]] bool has_prize_mark(const Vantage& vantage, Tile tile);

/// Adds to the stage's moving quads whatever is not a creature: sites, piles, searchlights, the glow of
/// things in sight, and the quiet life of water, smoke and fireflies.
void paint_props(const PaintContext& context, const ViewOptions& options, float tick_fraction, Stage& stage);

} // namespace colony
