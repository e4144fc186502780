#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// The three terms of a tile's light. Rules and picture both read them from here.
struct TileLight {
    Rgb sky;
    Rgb sun; ///< Black in shadow.
    Rgb lamps;

    [[nodiscard]] Rgb sum() const { return sky + sun + lamps; }
    [[nodiscard]] int level() const { return level_of(sum()); }
    [[nodiscard]] Band band() const { return band_of(level()); }
};

/// Among the solids that `solid_at` gives.
[[nodiscard]] bool is_shadowed(const World& world, Tile tile, auto&& solid_at) {
    const Landform& land = world.board.landform;
    const auto corner_height = [&](Tile corner) { return land[corner]; };
    const std::optional<SkyRay>& ray = world.daylight.sun_ray;
    return ray && in_shadow(*ray, world.board.size(), tile, corner_height, solid_at, land.divisions());
}

[[nodiscard]] inline bool is_shadowed(const World& world, Tile tile) {
    return is_shadowed(world, tile, [&](Tile other) {
        return solid_of(world.board.objects[other], world.board.states[other], world.kinds());
    });
}

/// An opaque tile shows the light of the open tiles beside it that `counts`.
[[nodiscard]] Rgb lamp_light(const World& world, Tile tile, auto&& counts) {
    if (!world.opacity[tile]) return world.lamps.at(tile);
    return wall_light(world.opacity, tile,
                      [&](Tile beside) { return counts(beside) ? world.lamps.at(beside) : Rgb{}; });
}

[[nodiscard]] TileLight light_on(const World& world, Tile tile, auto&& counts) {
    return {world.daylight.sky, is_shadowed(world, tile) ? Rgb{} : world.daylight.sun,
            lamp_light(world, tile, counts)};
}

[[nodiscard]] inline TileLight light_on(const World& world, Tile tile) {
    return light_on(world, tile, [](Tile) { return true; });
}

} // namespace colony
