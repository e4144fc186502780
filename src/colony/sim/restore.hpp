#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Rebuilds all that is derived, in a newly constructed world whose `fields` have been read from a save.
/// Throws Error if they do not fit together.
void restore(World& world);

} // namespace colony
