#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Connects the object that this entity stands for to the grid, or disconnects it.
void install_machine(World& world, EntityId id);
void uninstall_machine(World& world, EntityId id);

/// `by` is the side whose hand is on the switch. Its enemies notice a light that goes out.
void set_switch(World& world, EntityId id, bool on, SideId by);
[[nodiscard]] inline bool has_switch(const MachineKind& kind) {
    return kind.senses_radius == 0 && (kind.draws_watts > 0 || kind.light != Rgb{});
}

/// Whether it draws, makes or stores power, and so belongs to a colony.
[[nodiscard]] inline bool is_on_grid(const KindRules& rules) {
    return rules.machine &&
           rules.machine->draws_watts + rules.machine->generates_watts + rules.machine->stores_watt_hours > 0;
}

/// Starts and stops machines to match their switches, their circuits and the hour.
void switch_machines(World& world);
/// Brings the lamp light into line with a machine's state.
void refresh_lamp(World& world, EntityId id);

/// Feeds fuel from a colony's stock to batteries that are running low.
void burn_fuel(const World& world, Side& colony);

/// The lamp that a machine is when it runs.
[[nodiscard]] Lamp lamp_of(const MachineKind& kind, Tile at, Direction aim);

/// The same for one that stands, with its beam where it has swung to.
[[nodiscard]] Lamp lamp_of(const World& world, EntityId machine);

/// Whether it would burn some now, if it had any.
[[nodiscard]] bool wants_fuel(const Side& colony, const Content& content);

} // namespace colony
