#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Pitches a faction's camp across the water from a colony or, failing that, far from its pod, and mans it.
/// A map too small to keep the two apart gets none.
void found_faction_camp(World& world, Side& faction, const Side& colony);

/// Lets camps work on their next creatures, the faster the brighter the nearest colony is.
void produce_raiders(World& world);

} // namespace colony
