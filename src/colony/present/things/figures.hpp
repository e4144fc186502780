#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// Each look of a creature has so many frames, one after another.
inline constexpr std::size_t walk_frames = 4;

/// Adds the creatures that the player can see to the stage's moving quads.
void paint_figures(const PaintContext& context, const ViewOptions& options, float tick_fraction,
                   Stage& stage);

/// In tiles on screen: how far the top of a creature's head is above the ground that it stands on.
[[nodiscard]] inline float head_height(const World& world, Species species) {
    return float(world.content->rules_of(species).height_percent) / 100;
}

/// The colour of a settler's clothes, which marks them wherever they are named.
[[nodiscard]] Rgb colour_of(const Settler& settler);

/// Red, or with high contrast a magenta that no kind of colour blindness mistakes for grass or lamplight.
[[nodiscard]] inline Rgb threat_colour(const ViewOptions& options) {
    return options.high_contrast ? Rgb{255, 70, 220} : Rgb{255, 76, 68};
}

} // namespace colony
