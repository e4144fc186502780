#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// Each of these takes a world that has a mission.

/// Whether all its clauses hold now.
[[nodiscard]] bool is_due(const World& world, const Step& step);
/// Whether it is not done, and the steps that it comes after are.
[[nodiscard]] bool is_current(const Mission& mission, const Step& step);

/// Whether any enemy is at least so alert.
[[nodiscard]] bool is_any_enemy(const World& world, Alertness level);

} // namespace colony
