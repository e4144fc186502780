#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Each of these is for a creature that is between steps, and plans only from what its team knows.

/// Gives a settler the shortest route over known tiles.
/// Returns false, and leaves them standing, if there is none as short as `longest_tiles`.
bool plan_route(World& world, EntityId id, Tile to, int longest_tiles);

enum class Going : std::uint8_t { arrived, on_the_way, no_way };

/// Call again and again until it arrives. It plans when it has to: a settler hopes that unknown ground is
/// open, a prowler keeps to the dark and out of sight, and a brute goes through what the colony has built.
Going go_to(World& world, EntityId id, Tile to);
/// The same, but it stops within reach.
Going go_beside(World& world, EntityId id, Tile to);

/// On a tile or next to it, and not only through the corner between two obstacles.
[[nodiscard]] bool within_reach(const World& world, Tile from, Tile to);

void halt(World& world, EntityId id);

} // namespace colony
