#pragma once

#include "colony/sim/tile_light.hpp"

namespace colony {

/// How far off a creature on this tile can be made out.
[[nodiscard]] inline int spotting_range(const World& world, Tile tile) {
    return world.content->settlers.spotting_range[std::size_t(light_on(world, tile).band())];
}

/// Whether a viewer would see a creature that stood on this tile now. Cordex's senses need no light.
[[nodiscard]] inline bool would_spot(const World& world, const Eyes& eyes, Tile tile) {
    if (!eyes.view.contains(tile) || world.opacity[tile]) return false;
    const int range = eyes.basis.facing ? spotting_range(world, tile) : eyes.radius;
    return distance_squared(eyes.basis.at, tile) <= range * range;
}

} // namespace colony
