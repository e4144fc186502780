#include "colony/sim/economy/machines.hpp"

#include "colony/sim/economy/machine_hours.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

/// A battery's sprite has a frame for each of these.
constexpr int charge_levels = 5;

bool stutters_off(EntityId id, Tick now) {
    constexpr int flicker_ticks = 3;
    return scramble(std::uint64_t(now.number / flicker_ticks) << 20 | id.slot()) % 3 == 0;
}

bool should_run(const World& world, EntityId id, const Machine& machine, const MachineKind& kind) {
    if (!machine.switched_on || waits_for_dusk(kind, world.level.daylight, world.content->day)) return false;
    if (kind.generates_watts > 0 && world.level.daylight.sun_strength_permille == 0) return false;
    if (kind.draws_watts == 0) return true;
    const Supply supply = world.side(machine.side).power.supply_to(machine.kind);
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

Lamp lamp_of(const World& world, EntityId id) {
    const Machine& machine = world.entities.get<Machine>(id);
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    Lamp lamp = lamp_of(kind, world.place_of(id), machine.aim);
    if (kind.sweep_degrees == 0) return lamp;
    // It starts at its aim, and swings at an even pace to one side and then to the other.
    const int reach = kind.sweep_degrees;
    const int along = (machine.swing_ticks / world.tuning().garrison.ticks_per_degree + reach) % (4 * reach);
    lamp.facing_degrees = (lamp.facing_degrees + 360 + reach - std::abs(along - 2 * reach)) % 360;
    return lamp;
}

void install_machine(World& world, EntityId id) {
    const KindId kind = world.board.objects[world.place_of(id)];
    const MachineKind& rules = *world.content->rules_of(kind).machine;
    const SideId owner = world.board.owners[world.place_of(id)];
    Side& side = world.side(owner == SideId::none ? first_side : owner);
    world.entities.add(
        id, Machine{.kind = kind, .side = side.id, .number = ++side.machines_built[std::size_t(kind)]});
    if (rules.senses_radius > 0) world.entities.add(id, Eyes{{.radius = rules.senses_radius}, side.id});
    ++side.power.installed[std::size_t(kind)];
    side.power.ledger.capacity += watt_hours(rules.stores_watt_hours);
}

void uninstall_machine(World& world, EntityId id) {
    const Machine& machine = world.entities.get<Machine>(id);
    if (machine.lamp) world.level.lamps.remove(*machine.lamp);
    Power& power = world.side(machine.side).power;
    if (machine.switched_on) --power.installed[std::size_t(machine.kind)];

    const int held_watt_hours = world.content->rules_of(machine.kind).machine->stores_watt_hours;
    if (held_watt_hours == 0) return;
    Ledger& ledger = power.ledger;
    // Rounded up, so that what is left always fits.
    const std::int64_t all_watt_hours = ledger.capacity / watt_hours(1);
    // In two parts, since the plain product can pass 64 bits.
    const Energy each = ledger.stored / all_watt_hours;
    const Energy rest = ledger.stored % all_watt_hours;
    ledger.lose(each * held_watt_hours + (rest * held_watt_hours + all_watt_hours - 1) / all_watt_hours);
    ledger.capacity -= watt_hours(held_watt_hours);
}

void set_switch(World& world, EntityId id, bool on, SideId by) {
    Machine& machine = world.entities.get<Machine>(id);
    if (std::exchange(machine.switched_on, on) == on) return;
    world.side(machine.side).power.installed[std::size_t(machine.kind)] += on ? 1 : -1;
    const bool shining = machine.running && world.content->rules_of(machine.kind).machine->light != Rgb{};
    if (!on && shining) world.bus.post(id, LampOut{by, world.place_of(id)}, ticks_per_second);
}

void refresh_lamp(World& world, EntityId id) {
    Machine& machine = world.entities.get<Machine>(id);
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    if (kind.light == Rgb{}) return;
    const Lamp lamp = machine.running ? lamp_of(world, id) : Lamp{world.place_of(id), {}};
    machine.lamp ? world.level.lamps.change(*machine.lamp, lamp)
                 : void(machine.lamp = world.level.lamps.add(lamp));
}

void switch_machines(World& world) {
    const auto charge_level = [&](SideId side) {
        return std::uint8_t((world.side(side).power.ledger.percent() * (charge_levels - 1) + 75) / 100);
    };
    world.entities.each<Machine>([&](EntityId id, Machine& machine) {
        const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
        if (kind.stores_watt_hours > 0)
            set_object_state(world, world.place_of(id), charge_level(machine.side));
        const bool running = should_run(world, id, machine, kind);
        if (std::exchange(machine.running, running) == running) return;

        const Tile at = world.place_of(id);
        if (kind.stores_watt_hours == 0) set_object_state(world, at, running ? 1 : 0);
        refresh_lamp(world, id);
        refresh_source(world, at);
    });
}

bool wants_fuel(const Side& colony, const Content& content) {
    const Power& power = colony.power;
    const Ledger& ledger = power.ledger;
    return ledger.percent() < content.tuning.power.burns_fuel_below_percent &&
           ledger.stored + watt_hours(content.camp.cell_watt_hours) <= ledger.capacity &&
           power.now.drawn_watts >= power.now.generated_watts;
}

void burn_fuel(const World& world, Side& colony) {
    const Content& content = *world.content;
    if (!wants_fuel(colony, content)) return;
    const Items burnt = colony.stores.stock.take(content.only(&ItemKind::fuel, colony.stores.stock), 1);
    if (!burnt.any()) return;
    colony.stores.spent += burnt;
    const Energy energy = watt_hours(content.camp.cell_watt_hours);
    colony.power.ledger.generated += energy;
    colony.power.ledger.stored += energy;
    colony.journal.record({world.clock.now, EventKind::fuel_used, colony.home});
}

} // namespace colony
