#pragma once

#include "colony/sim/state/fort.hpp"
#include "gloam/core/random.hpp"

namespace colony {

/// A fort and the ground cleared round it lie within this of its middle.
inline constexpr int fort_reach = 18;
inline constexpr Size fort_size{2 * fort_reach + 1, 2 * fort_reach + 1};
inline constexpr Tile fort_middle{fort_reach, fort_reach};

/// One tile of a plan. With no ground, the land is left as it is.
struct Plot {
    std::optional<Piece> ground;
    std::optional<Piece> feature;
    std::optional<Piece> object;
    bool is_inside = false; ///< The palisade.
    bool is_kept = false;   ///< Nothing more may be put on it.
};

/// A fort on paper, in its own tiles.
struct FortPlan {
    Grid<Plot> plots{fort_size};
    Tile prize;
    Tile bell;
    std::vector<Tile> ways_in; ///< The main gate first.
    std::vector<Stop> towers;
    std::vector<Station> stations;
};

/// Its main gate is as near as can be to `approach`, where the way from the colony comes in.
/// Nothing if the dice gave one whose parts do not fit.
[[nodiscard]] std::optional<FortPlan> plan_fort(Random& random, Tile approach);

} // namespace colony
