#pragma once

#include "gloam/core/grid.hpp"
#include "gloam/core/random.hpp"

namespace colony {

using namespace gloam;

/// A plant goes through these in order, a generation to each, unless it dies early.
enum class Plant : std::uint8_t { none, sapling, young, grown, mature, ageing, old, dead };

/// Only these bear seed, and crowd or shelter their neighbours.
[[nodiscard]] constexpr bool is_tree(Plant plant) {
    return plant > Plant::sapling && plant < Plant::dead;
}

/// How readily seed takes at each height, in per cent. Nothing grows at the waterline or on the summits.
inline constexpr std::array<int, 9> fertility{0, 55, 100, 100, 80, 90, 70, 0, 0};
/// Seed does not take beside more trees than this.
inline constexpr int shade = 3;
/// A plant with this many trees among its eight neighbours dies.
inline constexpr int crowd = 6;
/// From this height up, so does a tree with none.
inline constexpr int exposed_height = 6;

/// One generation: plants age or die, trees seed the empty tiles beside them, and the wind seeds a few more.
/// `heights` are from 0 to 8, with 0 wherever nothing may grow.
void pass_generation(Grid<Plant>& plants, const Grid<std::uint8_t>& heights, Random& random);

} // namespace colony
