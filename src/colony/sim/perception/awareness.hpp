#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Lets light and sight see how aware each creature now is. They cannot follow at once, since awareness comes
/// of them.
void show_awareness(World& world);

/// Fills or drains each creature's suspicion by what it glimpses, and lets each side note what it has seen.
void update_awareness(World& world);

/// Raises a creature to at least this level, about a place. One that is more alert already takes no notice.
void rouse(World& world, EntityId id, Alertness level, Tile place);

/// Makes a creature sure of an enemy at once.
void alert_to(World& world, EntityId id, EntityId enemy);

} // namespace colony
