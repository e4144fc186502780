#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony {

/// How the built-in player deals with a fort: by stealth, by force, or not at all.
enum class Tactics : std::uint8_t { quiet, rush, turtle };
inline constexpr std::array<std::string_view, 3> tactics_names{"quiet", "rush", "turtle"};

/// What the built-in player would do for a colony before the next tick. It keeps no state, so it plays a
/// loaded game just as it would have gone on, and it reads only what a player could know.
[[nodiscard]] std::vector<Command> autopilot(const World& world, SideId colony,
                                             Tactics tactics = Tactics::quiet);

} // namespace colony
