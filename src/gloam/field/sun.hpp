#pragma once

#include <cstdlib>

#include "gloam/core/tile.hpp"

namespace gloam {

/// The way to the sun or the moon, in fixed point.
struct SkyRay {
    static constexpr int unit = 256;
    /// In tiles. Nothing farther off casts a shadow.
    static constexpr int longest_shadow = 6;

    Tile towards{unit, 0}; ///< Along the ground, and `unit` long.
    int climb = unit;      ///< What it gains in each tile, in `unit`ths of a step of height. Positive.

    friend bool operator==(const SkyRay&, const SkyRay&) = default;
};

/// What stands on a tile, as the sun meets it.
struct Solid {
    enum class Form : std::uint8_t {
        block, ///< It fills its tile.
        round, ///< A crown on a trunk, as of an oak.
        cone,  ///< As of a fir.
    };

    std::uint8_t height = 0; ///< In steps of the ground's height. With none, nothing stands there.
    Form form = Form::block;

    friend bool operator==(Solid, Solid) = default;
};

/// Whether a solid stands between a point and the sky. `offset` leads from the point to the middle of the
/// solid's tile, and `rise` is how far its foot lies above the point; both are in SkyRay's units.
/// shaders/sky_shadows.frag draws the same shapes.
[[nodiscard]] bool shades(const SkyRay& ray, Solid solid, Tile offset, int rise);

/// Whether a hill or a solid shades the top of a tile's centre. `corner_height(corner)` gives the height of a
/// tile's north-west corner, up to and including the map's far edges, and `solid_at(tile)` what stands on it.
/// `divisions` of those heights make a step.
[[nodiscard]] bool in_shadow(const SkyRay& ray, Size map, Tile tile, auto&& corner_height, auto&& solid_at,
                             int divisions = 1) {
    constexpr int unit = SkyRay::unit;
    const auto middle_of = [](Tile at) { return at * unit + Tile{unit / 2, unit / 2}; };
    const auto ground_at = [&](Tile point) {
        const Tile corner{point.x / unit, point.y / unit};
        const std::int64_t east = point.x % unit;
        const std::int64_t south = point.y % unit;
        const auto along_row = [&](Tile west) {
            return corner_height(west) * (unit - east) + corner_height(west + Tile{1, 0}) * east;
        };
        return int((along_row(corner) * (unit - south) + along_row(corner + Tile{0, 1}) * south) / unit /
                   divisions);
    };
    const Tile point = middle_of(tile);
    const int top = ground_at(point) + solid_at(tile).height * unit;
    for (int away = 1; away <= SkyRay::longest_shadow; ++away) {
        const Tile ahead = point + ray.towards * away;
        if (ahead.x < 0 || ahead.y < 0 || !map.contains({ahead.x / unit, ahead.y / unit})) break;
        if (ground_at(ahead) > top + ray.climb * away) return true;
    }

    // No solid is wide enough to matter from more than a tile to the side of the ray.
    const bool steep = std::abs(ray.towards.y) > std::abs(ray.towards.x);
    const int pace = std::abs(steep ? ray.towards.y : ray.towards.x);
    for (int row = 0; row <= SkyRay::longest_shadow; ++row) {
        const auto rounded = [&](int along) {
            return (2 * along * row + (along < 0 ? -pace : pace)) / (2 * pace);
        };
        const Tile nearest = tile + Tile{rounded(ray.towards.x), rounded(ray.towards.y)};
        for (const int aside : {0, -1, 1}) {
            const Tile other = nearest + (steep ? Tile{aside, 0} : Tile{0, aside});
            if (other == tile || !map.contains(other)) continue;
            const Solid solid = solid_at(other);
            if (solid.height > 0 &&
                shades(ray, solid, (other - tile) * unit, ground_at(middle_of(other)) - top))
                return true;
        }
    }
    return false;
}

} // namespace gloam
