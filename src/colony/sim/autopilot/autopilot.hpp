#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony {

/// What the built-in player would do for a colony before the next tick. It keeps no state, so it plays a
/// loaded game just as it would have gone on, and it reads only what a player could know.
[[nodiscard]] std::vector<Command> autopilot(const World& world, SideId colony);

} // namespace colony
