#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Every side sees the others by the one rule of `LevelCore::would_spot`.

/// What is left of a spotting range for a creature that moves like this one: 100 unless it sneaks.
[[nodiscard]] int exposure_percent(const World& world, EntityId id);
[[nodiscard]] int sneaking_exposure(const World& world, EntityId id);

/// Beside a viewer, and outside its cone.
[[nodiscard]] bool is_behind(const World& world, EntityId viewer, Tile at);
/// One who is unaware does not sense a sneak behind it.
[[nodiscard]] bool has_blind_side(const World& world, EntityId viewer, int exposure_percent);
/// The level's rule, with that exception.
[[nodiscard]] bool would_spot(const World& world, EntityId viewer, Tile at, int exposure_percent);

/// How far a straight line gets towards a tile: short of anything opaque, and within range.
[[nodiscard]] Tile end_of_line(const Opacity& opacity, Tile from, Tile towards, int range);
/// A settler sees a sentry's lantern this far off, along such a line.
[[nodiscard]] int flame_range(const World& world);
/// A tower stands above the walls, so its beam needs no line.
[[nodiscard]] bool sees_beam(const World& world, SideId side, Tile tower);
/// Whether a settler of a side hears an enemy's steps. They tell where, and nothing more.
[[nodiscard]] bool hears_footsteps(const World& world, SideId side, EntityId id);

/// Works out `Creature::seen_by` and `Awareness::glimpsed` from the views and the light as they stand.
void spot_creatures(World& world);

} // namespace colony
