#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Each of these is for a creature that is between steps, and plans only from what its side knows.

/// Gives a settler the shortest route over known tiles.
/// Returns false, and leaves them standing, if there is none as short as `longest_tiles`.
bool plan_route(World& world, EntityId id, Tile to, int longest_tiles);

/// The steps, first to last, that a settler would set out on for a tile. It changes nothing.
bool route_for(const World& world, const Side& colony, Tile from, Tile to, TollPathFinder& finder,
               std::vector<Direction>& steps);

enum class MoveResult : std::uint8_t { arrived, on_the_way, no_way };

/// Call again and again until it arrives. It plans when it has to: a settler hopes that unknown ground is
/// open, and a faction's creature goes by its traits.
MoveResult go_to(World& world, EntityId id, Tile to);
/// The same, but it stops within reach.
MoveResult go_beside(World& world, EntityId id, Tile to);

/// On a tile or next to it, and not only through the corner between two obstacles.
[[nodiscard]] bool within_reach(const World& world, Tile from, Tile to);

/// Whether lamps light a tile by night, so that one that shuns light keeps off it.
[[nodiscard]] bool is_lamplit(const World& world, Tile tile);

void halt(World& world, EntityId id);

/// In a large fight, finds on several threads the routes that settlers are about to ask for. No result
/// changes, so long as nobody moves and no side learns anything until they are forgotten.
void plan_routes_ahead(World& world);
void forget_routes_ahead(World& world);

} // namespace colony
