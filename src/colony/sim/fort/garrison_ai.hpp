#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Lets each guard of a fort who is between steps keep its round, see to something amiss, or give chase.
void decide_garrisons(World& world);

} // namespace colony
