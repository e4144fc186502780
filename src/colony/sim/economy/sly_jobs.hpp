#pragma once

#include "colony/sim/movement/navigation.hpp"

namespace colony {

// The jobs of stealth and of rescue. Each is called again and again until it arrives.

/// A fire that needs no power, and that water puts out.
[[nodiscard]] bool is_fire(const KindRules& rules);

MoveResult douse(World& world, EntityId id, const Job& job);
/// Lifts a body. One of the colony's own is then brought home, unless the settler is in hand.
MoveResult carry(World& world, EntityId id, Job& job);
MoveResult put_down(World& world, EntityId id, const Job& job);
/// Looks through a shut door, until told otherwise.
MoveResult peek(World& world, EntityId id, Job& job);
/// Makes for a target's back, if a takedown is to be had. Returns false if there is none, or it is in reach.
bool stalk(World& world, EntityId id, EntityId target);

/// A body near home that needs bringing to the pod, and that nobody has gone for.
[[nodiscard]] EntityId body_to_fetch(const World& world, EntityId id);

} // namespace colony
