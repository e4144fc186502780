#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Each of these takes a world that has a mission.

/// Does the steps that are due, takes a checkpoint once it is safe, and decides whether the mission is over.
/// Returns whether it did anything to the world that light and sight must catch up with.
bool run_script(World& world);

/// Whether a medal is on offer, and has not been thrown away.
[[nodiscard]] bool is_in_reach(const Mission& mission, Medal medal);
/// None unless the mission is won.
[[nodiscard]] std::vector<Medal> medals_won(const World& world);

/// Throws Error unless the script names only what the world has.
void require_sound_script(const World& world);

} // namespace colony
