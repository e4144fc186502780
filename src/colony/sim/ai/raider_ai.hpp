#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Lets each faction's creatures that are between steps act on their traits.
void decide_raiders(World& world);

} // namespace colony
