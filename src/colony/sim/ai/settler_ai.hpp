#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Lets each settler who is between steps carry on with what they are doing, or choose something else.
void decide_settlers(World& world);

} // namespace colony
