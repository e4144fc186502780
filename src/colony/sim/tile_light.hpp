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

[[nodiscard]] inline bool is_shadowed(const World& world, Tile tile) {
    return world.daylight.sun_step && in_shadow(world.board, world.kinds(), *world.daylight.sun_step, tile);
}

/// A wall has faces, not one light. It shows the brightest of the open tiles beside it that `counts`:
/// for a viewer, those in sight, so that a lamp behind it gives nothing away.
[[nodiscard]] Rgb lamp_light(const World& world, Tile tile, auto&& counts) {
    if (!world.opacity[tile]) return world.lamps.at(tile);
    Rgb brightest;
    for (const Tile step : neighbours) {
        if (world.opacity[tile + step] || !counts(tile + step)) continue;
        const Rgb light = world.lamps.at(tile + step);
        if (level_of(light) > level_of(brightest)) brightest = light;
    }
    return brightest;
}

[[nodiscard]] TileLight light_on(const World& world, Tile tile, auto&& counts) {
    return {world.daylight.sky, is_shadowed(world, tile) ? Rgb{} : world.daylight.sun,
            lamp_light(world, tile, counts)};
}

[[nodiscard]] inline TileLight light_on(const World& world, Tile tile) {
    return light_on(world, tile, [](Tile) { return true; });
}

} // namespace colony
