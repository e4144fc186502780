#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Lets each raider who is between steps act: sentries patrol, prowlers steal, and brutes smash.
void decide_raiders(World& world);

} // namespace colony
