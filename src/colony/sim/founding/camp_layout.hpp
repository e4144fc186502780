#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// How far from its centre a camp's pieces may stand.
inline constexpr int camp_reach = 14;

/// The tiles that can be walked to from a centre without going farther from it, nearest first.
[[nodiscard]] std::vector<Tile> ground_round(const World& world, Tile centre, int reach);

/// Walkable, with no object and nobody on it.
[[nodiscard]] bool is_vacant(const World& world, Tile tile);

/// Places each piece on the free tile nearest to where it belongs, without cutting any ground off.
/// A piece that finds no room is left out. Returns where the rest went.
std::vector<Tile> pitch_camp(World& world, Tile centre, const std::vector<CampPiece>& pieces, SideId owner);

/// Scatters wrecks round a pod, each farther off than the last, and returns where.
std::vector<Tile> strew_wrecks(World& world, Tile pod, int count);

} // namespace colony
