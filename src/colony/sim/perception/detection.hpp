#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Every side sees the others by the one rule of `LevelCore::would_spot`.

/// What is left of a spotting range for a creature that moves like this one: 100 unless it sneaks.
[[nodiscard]] int exposure_percent(const World& world, EntityId id);

/// Works out `Creature::seen_by` and `Awareness::glimpsed` from the views and the light as they stand.
void spot_creatures(World& world);

} // namespace colony
