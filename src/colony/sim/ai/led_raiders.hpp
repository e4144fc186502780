#pragma once

#include "colony/sim/world.hpp"

namespace colony {

// An order changes where a raider goes. Once it is there, it reacts to what it sees as any other would.

/// Takes it towards its place or its target. Returns false if it has no order, or has carried it out.
bool follow_lead(World& world, EntityId id);
/// Keeps it at the place where it was sent. Returns false if it has no order.
bool hold_led_post(World& world, EntityId id);

} // namespace colony
