#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Gives a creature a route over the tiles that the colony knows. It must be between steps.
/// Returns false, and leaves it standing, if there is none as short as `longest_tiles`.
bool plan_route(World& world, EntityId id, Tile to, int longest_tiles);

/// Takes each creature a tick farther along its route. One that finds its way blocked drops the route.
void move_creatures(World& world);

/// Turns each creature towards where it wants to look, never faster than the eye can follow.
void turn_heads(Entities& entities);

/// Puts a creature on the board, or takes it off. A door stands open while anyone is in it.
void enter_tile(World& world, EntityId id, Tile at);
void leave_tile(World& world, EntityId id, Tile at);

} // namespace colony
