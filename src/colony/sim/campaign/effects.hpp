#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Carries out one of a step's effects. One that no longer makes sense, such as waking someone who is up,
/// does nothing.
void carry_out(World& world, const Step& step, const Effect& effect);

} // namespace colony
