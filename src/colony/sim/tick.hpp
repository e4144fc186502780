#pragma once

#include "colony/sim/world.hpp"
#include "gloam/core/timings.hpp"

namespace colony {

/// Advances the world by one step, adding the time of each system to `timings`.
void tick(World& world, Timings* timings = nullptr);

/// Brings machines, light, sight and flow maps up to date with an edit, without time passing.
void settle(World& world);

} // namespace colony
