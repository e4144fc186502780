#pragma once

#include "colony/net/server/shared_world.hpp"
#include "colony/net/server/table.hpp"
#include "colony/sim/autopilot/autopilot.hpp"

namespace colony::net {

// What the server does for players as they come and go. It is all done by commands, so clients only follow.

/// A player who is cut off has this long to return before the game plays for them.
inline constexpr int grace_ticks = 10 * ticks_per_second;

/// Gives back the settler that they had or, to a newcomer in co-op, one who is free.
void hand_over_settler(SharedWorld& shared, const Table& table, Member& member, bool is_new);
/// Stops their settler, who would otherwise run on.
void note_absence(SharedWorld& shared, Member& member, bool may_return);
/// Lets go of whatever a loaded world has in the hands of those who are not at the table.
void clear_empty_seats(SharedWorld& shared, const Table& table);
/// Call it before each tick. The autopilot plays each colony that nobody attends.
void mind_the_absent(SharedWorld& shared, Table& table, Tactics tactics);

} // namespace colony::net
