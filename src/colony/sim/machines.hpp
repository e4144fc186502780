#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Puts an object on a tile that has none, with an entity if it is a machine or a bed.
void place_object(World& world, Tile at, KindId kind);
/// A battery takes its share of the store with it.
void remove_object(World& world, Tile at);
/// Gives an object that is already on the board its entity, if it needs one.
void bring_to_life(World& world, Tile at);

/// Starts and stops machines to match their circuits and the hour.
void switch_machines(World& world);

/// The lamp that a machine is when it runs.
[[nodiscard]] Lamp lamp_of(const MachineKind& kind, Tile at);

} // namespace colony
