#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// The nearest enemy that a hunter can smell, if any. One that shuns light leaves those who stand in it,
/// unless they are within reach.
[[nodiscard]] EntityId scent_prey(const World& world, EntityId hunter);

/// Where it goes with no scent: to each hostile side's nearest camp in turn, a night at a time.
[[nodiscard]] Tile hunting_ground(const World& world, EntityId hunter);

} // namespace colony
