#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// A terraced hillside that falls toward the isometric camera, which looks from the south-east.
void shape_slopes(Land& land);

/// Each corner takes the lowest of its neighbours to the north, west and north-west and, when those are
/// equal, drops a step further one time in 30. The lowest corner is 0.
[[nodiscard]] Grid<std::int16_t> falling_heights(Size corners, Random& random);

/// Named after the way that the ground falls.
enum class Slope : std::uint8_t { flat, east, south_east_hollow, south, south_east_spur };

/// A tile's corners as the camera sees them, each less the lowest of the four.
struct SlopeCorners {
    int left;  ///< South-west.
    int up;    ///< North-west.
    int right; ///< North-east.
    int down;  ///< South-east.

    friend bool operator==(SlopeCorners, SlopeCorners) = default;
};

/// In Slope's order: every shape that `falling_heights` makes.
inline constexpr std::array<SlopeCorners, 5> slope_table{
    {{0, 0, 0, 0}, {1, 1, 0, 0}, {1, 1, 1, 0}, {0, 1, 1, 0}, {0, 1, 0, 0}}};

/// Nothing for a shape that is not in the table, as other terrains have.
[[nodiscard]] std::optional<Slope> slope_at(const Board& board, Tile at);

} // namespace colony
