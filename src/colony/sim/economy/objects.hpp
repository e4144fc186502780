#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Puts an object on a tile that has none. Returns its entity, if it is of a kind that needs one.
/// Its owner is a colony, or none.
EntityId place_object(World& world, Tile at, KindId kind, SideId owner);
/// A battery takes its share of the store with it.
void remove_object(World& world, Tile at, KindId leaves = KindId::none);
/// Gives an object that is already on the board its entity, if it needs one.
EntityId bring_to_life(World& world, Tile at);

/// Adds to the pile there, or starts one.
void drop_items(World& world, Tile at, const Items& items);

} // namespace colony
