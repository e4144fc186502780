#pragma once

#include "colony/sim/tile_light.hpp"

namespace colony {

// The one rule by which both sides see each other. It has no dice.

/// What is left of a spotting range for a creature that moves like this one: 100 unless it sneaks.
[[nodiscard]] int exposure_percent(const World& world, EntityId id);

/// How far off a creature can be made out in such a place.
[[nodiscard]] int spotting_range(const Content& content, Band band, bool in_cover, int exposure_percent);

/// How far off a creature on this tile can be made out, given the tile's light and cover.
[[nodiscard]] int spotting_range(const World& world, Tile tile, int exposure_percent = 100);

/// Whether a viewer would see a creature that stood on this tile now: in its view, and either beside it
/// or within that range.
[[nodiscard]] bool would_spot(const World& world, const Eyes& eyes, Tile tile, int exposure_percent = 100);

/// Works out `Creature::seen` and `Awareness::glimpsed` from the views and the light as they stand.
void spot_creatures(World& world);

} // namespace colony
