#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// What a colony's game is worth so far, by the content's table.
[[nodiscard]] int score_of(const World& world, const Side& colony);
/// Those whose night has passed.
[[nodiscard]] int raids_outlasted(const World& world, const Side& colony);

} // namespace colony
