#pragma once

#include "colony/sim/movement/navigation.hpp"

namespace colony {

/// A follower keeps beside the leader, and sneaks when the leader does.
MoveResult follow(World& world, EntityId id, Job& job);

[[nodiscard]] bool follows(const World& world, EntityId id, EntityId leader);
[[nodiscard]] bool has_followers(const World& world, EntityId leader);
/// The settlers of the leader's side who follow already, or are as near as a call would carry.
[[nodiscard]] std::vector<EntityId> within_call_of(const World& world, EntityId leader);

} // namespace colony
