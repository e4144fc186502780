#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Works out the views that have changed, and what each side sees and learns through them.
void update_sight(World& world);

/// Commits the tiles round a place to a side's memory, as if seen from the air.
/// It blanks what is visible there until `update_sight`.
void survey(World& world, SideId side, Tile centre, int radius);
void survey(World& world, SideId side, const Rect& area);

/// Gives a faction its map, if it has none: all the land as it is now, but for what colonies built.
void found_faction_map(World& world, SideId faction);

/// Brings a side's derived grids into line with one tile of its memory, which held `before` until now.
void index_memory(const World& world, Side& side, Tile tile, Stack before);

/// What a remembered tile offers a colony's settlers now, if anything.
[[nodiscard]] const KindRules* source_at(const World& world, const Side& colony, Tile at);
/// Call when that may have changed for any colony.
void refresh_source(World& world, Tile at);

} // namespace colony
