#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Friends pass through each other, but no two creatures stay on one tile, and enemies bar each other's way.

/// Another creature than `asker` that stands on a tile and is going nowhere.
[[nodiscard]] EntityId stander_at(const World& world, Tile at, EntityId asker);
[[nodiscard]] bool has_enemy_at(const World& world, const Side& side, Tile at);

/// For a creature that has just come to rest: gives it, or whoever it shares a tile with, a step aside.
/// Returns the one that is to move, if either can.
EntityId make_room(World& world, EntityId id);
/// Stops a creature whose last step would be onto someone.
void wait_for_room(World& world, EntityId id);

} // namespace colony
