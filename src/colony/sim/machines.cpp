#include "colony/sim/machines.hpp"

#include "colony/sim/knowledge.hpp"

namespace colony {
namespace {

/// A battery's sprite has a frame for each of these.
constexpr int charge_levels = 5;

bool stutters_off(EntityId id, Tick now) {
    constexpr int flicker_ticks = 3;
    return scramble(std::uint64_t(now.number / flicker_ticks) << 20 | id.slot()) % 3 == 0;
}

bool should_run(const World& world, EntityId id, KindId kind_id, const MachineKind& kind) {
    if (kind.night_only && !world.daylight.needs_lamps) return false;
    if (kind.generates_watts > 0 && world.daylight.sun_height_permille == 0) return false;
    if (kind.draws_watts == 0) return true;
    const Supply supply = world.power.supply_to(kind_id);
    if (supply == Supply::failing && kind.night_only) return !stutters_off(id, world.clock.now);
    return supply != Supply::shed;
}

EntityId create_at(World& world, Tile at) {
    const EntityId id = world.entities.create();
    world.entities.add(id, Place{at});
    world.board.entities.add(id, at);
    return id;
}

void destroy_at(World& world, EntityId id, Tile at) {
    if (!id) return;
    world.board.entities.remove(id, at);
    world.entities.destroy(id);
}

void uninstall(World& world, EntityId id) {
    const Machine& machine = world.entities.get<Machine>(id);
    if (machine.lamp) world.lamps.remove(*machine.lamp);
    if (const Eyes* eyes = world.entities.find<Eyes>(id)) world.colony.fog.hide(eyes->view);
    --world.power.installed[std::size_t(machine.kind)];

    const int held_watt_hours = world.content->rules_of(machine.kind).machine->stores_watt_hours;
    if (held_watt_hours == 0) return;
    Ledger& ledger = world.power.ledger;
    const Energy share = ledger.stored * held_watt_hours / (ledger.capacity / watt_hours(1));
    ledger.capacity -= watt_hours(held_watt_hours);
    ledger.stored -= share;
    ledger.lost += share;
    ledger.lowest = std::min(ledger.lowest, ledger.stored);
}

} // namespace

Lamp lamp_of(const MachineKind& kind, Tile at) {
    return {.at = at, .colour = kind.light, .radius = kind.light_radius};
}

void bring_to_life(World& world, Tile at) {
    const KindId kind = world.board.objects[at];
    const KindRules& rules = world.content->rules_of(kind);
    if (rules.serves == Need::sleep) world.entities.add(create_at(world, at), Bed{});
    if (!rules.machine) return;

    const EntityId id = create_at(world, at);
    Machine machine{.kind = kind, .number = ++world.machines_built[std::size_t(kind)]};
    if (rules.machine->light != Rgb{}) machine.lamp = world.lamps.add({.at = at, .colour = {}});
    world.entities.add(id, machine);
    if (rules.machine->senses_radius > 0)
        world.entities.add(id, Eyes{.radius = rules.machine->senses_radius});
    ++world.power.installed[std::size_t(kind)];
    world.power.ledger.capacity += watt_hours(rules.machine->stores_watt_hours);
}

void place_object(World& world, Tile at, KindId kind) {
    change_tile(world, at, {world.board.ground[at], world.board.features[at], kind});
    bring_to_life(world, at);
}

void remove_object(World& world, Tile at) {
    const EntityId machine = world.first_with<Machine>(at);
    if (machine) uninstall(world, machine);
    destroy_at(world, machine, at);
    destroy_at(world, world.first_with<Bed>(at), at);
    change_tile(world, at, {world.board.ground[at], world.board.features[at]});
    refresh_source(world, at);
}

void switch_machines(World& world) {
    const auto charge_level = std::uint8_t((world.power.ledger.percent() * (charge_levels - 1) + 75) / 100);
    world.entities.each<Machine>([&](EntityId id, Machine& machine) {
        const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
        if (kind.stores_watt_hours > 0) set_object_state(world, world.place_of(id), charge_level);
        const bool running = should_run(world, id, machine.kind, kind);
        if (std::exchange(machine.running, running) == running) return;

        const Tile at = world.place_of(id);
        if (kind.stores_watt_hours == 0) set_object_state(world, at, running ? 1 : 0);
        if (machine.lamp) world.lamps.change(*machine.lamp, running ? lamp_of(kind, at) : Lamp{at, {}});
        refresh_source(world, at);
    });
}

} // namespace colony
