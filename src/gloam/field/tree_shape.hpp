#pragma once

/// The silhouette that casts a tree's shadow, in SkyRay's units.
namespace gloam::tree_shape {

inline constexpr int trunk_half_width = 24;
inline constexpr int crown_half_width = 168;
/// As shares of a solid's height.
inline constexpr int round_crown_starts = 56;
inline constexpr int cone_starts = 36;

} // namespace gloam::tree_shape
