#pragma once

#include "colony/present/art/art.hpp"
#include "colony/sim/world.hpp"

namespace colony {

[[nodiscard]] const Art& fuzzing_art();

/// Runs ticks under the autopilot and a storm of commands, then draws and describes the world.
void exercise(World& world, int ticks);

/// Throws unless a save of the world loads, and goes on as the world does.
void require_saveable(World& world);

} // namespace colony
