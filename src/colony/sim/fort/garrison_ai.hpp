#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// A garrison holds its fort, and leaves the colony to the raiders.
[[nodiscard]] bool is_garrison_ground(const World& world, const Fort& fort, Tile tile);

/// Lets each guard of a fort who is between steps keep its round, see to something amiss, or give chase.
void decide_garrisons(World& world);

} // namespace colony
