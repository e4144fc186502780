#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Works out the views that have changed, and what each team sees and learns through them.
void update_sight(World& world);

/// What these eyes would see if this were what blocked them.
[[nodiscard]] View view_from(const World& world, const Eyes& eyes, const Opacity& opacity);

/// Commits the tiles round a place to the colony's memory, as if seen from the air.
void survey(World& world, Tile centre, int radius);

/// Gives the raiders their map, if they have none: all the land as it is now, but for what the colony built.
void found_raider_map(World& world);

/// Brings a team's derived grids into line with one tile of its memory, which held `before` until now.
void index_memory(World& world, Team team, Tile tile, Stack before);

/// What a remembered tile offers a settler now, if anything.
[[nodiscard]] const KindRules* source_at(const World& world, Tile at);
/// Call when that may have changed.
void refresh_source(World& world, Tile at);

} // namespace colony
