#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// Flat grass blotched with dirt, with thickets on the one and heaps of rock on the other.
void shape_patches(Land& land);

/// Something that is scattered and then grown.
struct Patch {
    KindId kind;
    KindId on; ///< The only ground that it takes to.
    int seeds; ///< For each 128 by 128 tiles.
    int rounds;
    int spread_percent; ///< The chance, in a round, that a tile of it takes the tile on a given side.
};

/// Dirt, trees and rocks, in the order that they are laid.
[[nodiscard]] std::array<Patch, 3> patches_of(const NaturalKinds& the);

/// Returns the tiles that it seeded, which are fewer than asked only when room is short.
std::vector<Tile> scatter(Land& land, const Patch& patch);

/// One round. Adds the tiles that it takes to `tiles`.
void grow(Land& land, const Patch& patch, std::vector<Tile>& tiles);

/// Turns each tile with dirt on more than two sides to dirt, until there is none.
void fill_dirt(Land& land);

} // namespace colony
