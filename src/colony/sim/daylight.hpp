#pragma once

#include "colony/sim/content.hpp"
#include "colony/terrain/board.hpp"

namespace colony {

/// One of the fixed places that the sun moves through.
struct SunStep {
    static constexpr int unit = 8;

    Tile towards;  ///< Along the ground, in units of 1/8 tile, with its longer side a whole tile.
    int climb = 0; ///< What a ray gains over that distance, in units of 1/8 step of height.

    friend bool operator==(const SunStep&, const SunStep&) = default;
};

struct Daylight {
    Rgb sky;
    Rgb sun;
    std::optional<SunStep> sun_step; ///< None at night.
    int sun_height_permille = 0;     ///< Solar panels give this share of their most.
    bool needs_lamps = false;
};

[[nodiscard]] Daylight daylight_at(TimeOfDay time, const DayRules& rules);

/// How far a shadow can fall, in tiles.
inline constexpr int longest_shadow = 6;

/// Whether a hill or anything tall stands between the top of a tile and the sun.
[[nodiscard]] bool in_shadow(const Board& board, const TileKinds& kinds, const SunStep& sun, Tile tile);

} // namespace colony
