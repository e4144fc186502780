#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// A door that a colony has built is shut to every other side.
[[nodiscard]] inline bool is_barred(Stack stack, SideId side, const TileKinds& kinds) {
    return stack.owner != SideId::none && stack.owner != side && kinds[stack.object].opens;
}
[[nodiscard]] bool can_step(const World& world, SideId side, Tile from, Direction direction);

/// Whether a kind of creature fords or climbs what would stop others on a tile.
[[nodiscard]] bool can_cross(const CreatureKind& kind, Stack stack, const Content& content);
/// Whether it can step, ford or climb that way. Other creatures do not count.
[[nodiscard]] bool can_move(const World& world, const Creature& creature, Tile from, Direction direction);

/// Takes each creature a tick farther along its route. One that finds its way blocked drops the route.
void move_creatures(World& world);

/// Turns each creature towards where it wants to look, never faster than the eye can follow.
void turn_heads(World& world);

void face(World& world, EntityId id, Tile towards);
/// Looks slowly round, carrying on the way that the head last turned. Call on every tick of standing.
void scan(World& world, EntityId id);

/// A door stands open while anyone is in it.
void refresh_door(World& world, Tile at);

} // namespace colony
