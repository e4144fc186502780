#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Where raiders can come onto the map near a colony, from each point of the compass.
[[nodiscard]] std::vector<Tile> entries_round(const World& world, const Side& colony, const Rect& fort);

/// A raider who comes from beyond the map, at the free tile nearest to an entry. None if there is no room.
EntityId enter_map(World& world, Species species, Tile entry, Tile towards);
/// One who does so on an errand against a colony, and leaves when it is done.
void send_raider(World& world, const Side& colony, Species species, Tile entry, Errand errand);

/// Announces raids, sends them and the night's scout or thief, and sees off those who are done.
void send_raiders(World& world);

/// Whether all who came in a colony's latest raid are dead or gone. It was told their number, so it can tell.
[[nodiscard]] bool is_raid_over(const World& world, const Side& colony);

} // namespace colony
