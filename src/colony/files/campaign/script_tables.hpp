#pragma once

#include "colony/files/campaign/mission_values.hpp"

namespace colony {

/// Reads a mission's objectives and triggers, once its map and people are known.
/// `guard_names` has one for each of its guards.
void read_steps(const TomlTable& root, std::span<const std::string> guard_names, MissionPlan& plan);

/// Reads its solutions, once it has its steps.
void read_solutions(const TomlTable& root, MissionPlan& plan);

} // namespace colony
