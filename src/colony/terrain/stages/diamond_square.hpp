#pragma once

#include "gloam/core/grid.hpp"
#include "gloam/core/random.hpp"

namespace colony {

using namespace gloam;

/// Rolling relief of any size, with values from about -1500 to 1500.
/// It starts from a lattice of fixed spacing, so a larger map has more hills rather than larger ones.
[[nodiscard]] Grid<std::int16_t> diamond_square(Size size, Random& random);

} // namespace colony
