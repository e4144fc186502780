#include "colony/sim/machines.hpp"

#include "colony/sim/knowledge.hpp"

namespace colony {
namespace {

/// A battery's sprite has a frame for each of these.
constexpr int charge_levels = 5;
constexpr int burn_cells_below_percent = 12;

bool stutters_off(EntityId id, Tick now) {
    constexpr int flicker_ticks = 3;
    return scramble(std::uint64_t(now.number / flicker_ticks) << 20 | id.slot()) % 3 == 0;
}

bool should_run(const World& world, EntityId id, const Machine& machine, const MachineKind& kind) {
    if (!machine.switched_on || (kind.night_only && !world.daylight.needs_lamps)) return false;
    if (kind.generates_watts > 0 && world.daylight.sun_height_permille == 0) return false;
    if (kind.draws_watts == 0) return true;
    const Supply supply = world.power.supply_to(machine.kind);
    if (supply == Supply::failing && kind.night_only && !kind.beacon)
        return !stutters_off(id, world.clock.now);
    return supply != Supply::shed;
}

} // namespace

Lamp lamp_of(const MachineKind& kind, Tile at, Direction aim) {
    Lamp lamp{.at = at, .colour = kind.light, .radius = kind.light_radius};
    if (kind.beam_degrees == 0) return lamp;
    lamp.facing_degrees = degrees_of(aim);
    lamp.arc_degrees = kind.beam_degrees;
    return lamp;
}

void install_machine(World& world, EntityId id) {
    const KindId kind = world.board.objects[world.place_of(id)];
    const MachineKind& rules = *world.content->rules_of(kind).machine;
    world.entities.add(id, Machine{.kind = kind, .number = ++world.machines_built[std::size_t(kind)]});
    if (rules.senses_radius > 0) world.entities.add(id, Eyes{.radius = rules.senses_radius});
    ++world.power.installed[std::size_t(kind)];
    world.power.ledger.capacity += watt_hours(rules.stores_watt_hours);
}

void uninstall_machine(World& world, EntityId id) {
    const Machine& machine = world.entities.get<Machine>(id);
    if (machine.lamp) world.lamps.remove(*machine.lamp);
    if (machine.switched_on) --world.power.installed[std::size_t(machine.kind)];

    const int held_watt_hours = world.content->rules_of(machine.kind).machine->stores_watt_hours;
    if (held_watt_hours == 0) return;
    Ledger& ledger = world.power.ledger;
    // Rounded up, so that what is left always fits.
    const std::int64_t all_watt_hours = ledger.capacity / watt_hours(1);
    // In two parts, since the plain product can pass 64 bits.
    const Energy each = ledger.stored / all_watt_hours;
    const Energy rest = ledger.stored % all_watt_hours;
    ledger.lose(each * held_watt_hours + (rest * held_watt_hours + all_watt_hours - 1) / all_watt_hours);
    ledger.capacity -= watt_hours(held_watt_hours);
}

void set_switch(World& world, EntityId id, bool on, Team by) {
    Machine& machine = world.entities.get<Machine>(id);
    if (std::exchange(machine.switched_on, on) == on) return;
    world.power.installed[std::size_t(machine.kind)] += on ? 1 : -1;
    const bool shining = machine.running && world.content->rules_of(machine.kind).machine->light != Rgb{};
    if (!on && shining) world.bus.post(id, LampOut{by, world.place_of(id)}, ticks_per_second);
}

void refresh_lamp(World& world, EntityId id) {
    Machine& machine = world.entities.get<Machine>(id);
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    if (kind.light == Rgb{}) return;
    const Tile at = world.place_of(id);
    const Lamp lamp = machine.running ? lamp_of(kind, at, machine.aim) : Lamp{at, {}};
    machine.lamp ? world.lamps.change(*machine.lamp, lamp) : void(machine.lamp = world.lamps.add(lamp));
}

void switch_machines(World& world) {
    const auto charge_level = std::uint8_t((world.power.ledger.percent() * (charge_levels - 1) + 75) / 100);
    world.entities.each<Machine>([&](EntityId id, Machine& machine) {
        const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
        if (kind.stores_watt_hours > 0) set_object_state(world, world.place_of(id), charge_level);
        const bool running = should_run(world, id, machine, kind);
        if (std::exchange(machine.running, running) == running) return;

        const Tile at = world.place_of(id);
        if (kind.stores_watt_hours == 0) set_object_state(world, at, running ? 1 : 0);
        refresh_lamp(world, id);
        refresh_source(world, at);
    });
}

bool wants_power_cell(const World& world) {
    const Power& power = world.power;
    const Ledger& ledger = power.ledger;
    return ledger.percent() < burn_cells_below_percent &&
           ledger.stored + watt_hours(world.content->camp.cell_watt_hours) <= ledger.capacity &&
           power.now.drawn_watts >= power.now.generated_watts;
}

void burn_power_cell(World& world) {
    if (world.stores.stock[Item::power_cell] == 0 || !wants_power_cell(world)) return;
    Ledger& ledger = world.power.ledger;
    const Energy cell = watt_hours(world.content->camp.cell_watt_hours);
    --world.stores.stock[Item::power_cell];
    ++world.stores.spent[Item::power_cell];
    ledger.generated += cell;
    ledger.stored += cell;
    world.story.record({world.clock.now, Happening::cell_used, world.home});
}

} // namespace colony
