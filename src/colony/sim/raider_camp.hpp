#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Pitches the raiders' camp across the water or, failing that, far from the pod, and mans it.
/// A map too small to keep the two apart gets none.
void found_raider_camp(World& world);

/// Lets the camp's buildings work on their next raiders, the faster the brighter the colony is.
void produce_raiders(World& world);

} // namespace colony
