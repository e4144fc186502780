#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// What settlers and raiders have in common. The tile must be walkable.
EntityId add_creature(World& world, SideId side, Species species, Tile at, Direction facing);
/// A faction's creature, whose post is where it stands.
EntityId add_raider(World& world, Species species, Tile at, Direction facing);

/// With no more ado: it leaves nothing, and is not logged.
void remove_creature(World& world, EntityId id);
/// Logs it, and leaves the settler's gear on the ground.
void record_death(World& world, Side& colony, const Settler& settler, Tile at);
/// What it heals to, which a lasting wound lowers.
[[nodiscard]] int most_health(const World& world, EntityId id);

inline constexpr int best_skill = 5;

/// From 0 to `best_skill`; each level takes longer than the last, and a profession adds some. Raiders have
/// none.
[[nodiscard]] int skill_of(const World& world, EntityId id, Skill skill);
void practise(World& world, EntityId id, Skill skill, int ticks);

/// Heals those who have been left alone for a while, and takes the dead off the board.
void heal_and_bury(World& world);

} // namespace colony
