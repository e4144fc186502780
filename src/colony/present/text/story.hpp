#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// What became of the player's colony, a sentence at a time.
[[nodiscard]] std::vector<std::string> story_of(const World& world);

} // namespace colony
