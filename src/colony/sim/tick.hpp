#pragma once

#include "colony/sim/world.hpp"
#include "gloam/core/timings.hpp"

namespace colony {

/// Raise it with any change to what a tick or a command does, or to what is hashed. Recordings carry it.
inline constexpr std::uint64_t rules_version = 5;

/// Advances the world by one step, adding the time of each system to `timings`.
void tick(World& world, Timings* timings = nullptr);

/// Brings machines, light, sight and flow maps up to date with an edit, without time passing.
void settle(World& world);

/// The part of that which changes no state: on a world that was up to date when saved, it leaves the hash
/// alone.
void refresh_caches(World& world);

} // namespace colony
