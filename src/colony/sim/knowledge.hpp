#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Works out the views that have changed, and what the colony sees and learns through them.
void update_sight(World& world);

/// Commits the tiles round a place to memory, as if seen from the air.
void survey(World& world, Tile centre, int radius);

/// What a remembered tile offers a settler now, if anything.
[[nodiscard]] const KindRules* source_at(const World& world, Tile at);
/// Call when that may have changed.
void refresh_source(World& world, Tile at);

} // namespace colony
