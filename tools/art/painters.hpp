#pragma once

#include "atlas.hpp"

namespace gloam::art {

/// Bits of the masks that index joined sets.
inline constexpr int north = 1, east = 2, south = 4, west = 8;
inline constexpr int mask_count = 16;

/// The flat colour of each ground, which its fringe must match.
namespace base {
inline constexpr char grass = ink::leaf[4], dirt = ink::earth[3], sand = ink::earth[5];
inline constexpr char scree = 'F', scree_edge = 'E', water = ink::water[1];
} // namespace base

void paint_ground(const Source& source, Atlas& atlas);
void paint_transitions(Atlas& atlas);
void paint_decals(Atlas& atlas);
void paint_walls(const Source& source, Atlas& atlas);
void paint_models(const Source& source, Atlas& atlas);
void paint_trees(const Source& source, Atlas& atlas);
void paint_settlers(const Source& source, Atlas& atlas);

Canvas paint_icon(const Source& source);
/// Writes pieces.tsx and pieces.png: a tileset for drawing missions in Tiled.
void write_pieces(const Atlas& atlas, const std::filesystem::path& folder);

} // namespace gloam::art
