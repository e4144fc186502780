#include "colony/sim/economy/power.hpp"

#include "colony/sim/economy/machine_hours.hpp"

namespace colony {
namespace {

/// Readings outlive their tick, so that the bus panel can show them.
constexpr int reading_ticks = 2;

void set_supply(Circuit& circuit, Supply supply, SideId side, Bus& bus) {
    if (supply == Supply::shed && circuit.supply != Supply::shed) {
        circuit.notice = bus.post({}, PowerShed{circuit.kind, side}, ticks_per_day);
    } else if (supply != Supply::shed && circuit.supply == Supply::shed) {
        bus.tombstone<PowerShed>(circuit.notice);
    }
    circuit.supply = supply;
}

void book(Ledger& ledger, const PowerSample& tick) {
    ledger.generated += tick.generated_watts;
    ledger.consumed += tick.drawn_watts;
    ledger.stored += tick.generated_watts - tick.drawn_watts;
    const Energy excess = std::max(Energy{0}, ledger.stored - ledger.capacity);
    ledger.spilled += excess;
    ledger.stored -= excess;
    ledger.lowest = std::min(ledger.lowest, ledger.stored);
}

} // namespace

int output_watts(const MachineKind& machine, const NaturalLight& daylight) {
    return int(std::int64_t{machine.generates_watts} * daylight.sun_strength_permille / 1000);
}

Supply Power::supply_to(KindId kind) const {
    const auto circuit = std::ranges::find(circuits, kind, &Circuit::kind);
    return circuit == circuits.end() ? Supply::steady : circuit->supply;
}

std::int64_t demand_watts(const Power& power, const Content& content, KindId kind,
                          const NaturalLight& daylight) {
    const MachineKind& machine = *content.rules_of(kind).machine;
    if (waits_for_dusk(machine, daylight, content.day)) return 0;
    return std::int64_t{machine.draws_watts} * power.installed[std::size_t(kind)];
}

std::int64_t supply_watts(const Power& power, const Content& content, const NaturalLight& daylight) {
    std::int64_t watts = 0;
    for (std::size_t kind = 0; kind < content.rules.size(); ++kind) {
        const std::optional<MachineKind>& machine = content.rules[kind].machine;
        if (machine) watts += std::int64_t{output_watts(*machine, daylight)} * power.installed[kind];
    }
    return watts;
}

std::int64_t balance_watts(const Power& power, const Content& content, const NaturalLight& daylight) {
    std::int64_t watts = supply_watts(power, content, daylight);
    for (const Circuit& circuit : power.circuits) {
        if (circuit.supply != Supply::shed) watts -= demand_watts(power, content, circuit.kind, daylight);
    }
    return watts;
}

void ration_power(Power& power, SideId side, Bus& bus, const Content& content, const NaturalLight& daylight) {
    const int reserve_ticks = content.tuning.power.reserve_minutes * ticks_per_minute;
    const int failing_ticks = content.tuning.power.failing_minutes * ticks_per_minute;
    const std::int64_t generated = supply_watts(power, content, daylight);
    std::int64_t above = 0;
    bool higher_is_shed = false;
    for (Circuit& circuit : power.circuits) {
        const std::int64_t demand = demand_watts(power, content, circuit.kind, daylight);
        const std::int64_t shortfall = above + demand - generated;
        const Energy floor = std::max(Energy{0}, above - generated) * reserve_ticks + shortfall;
        const Energy comfortable = floor + shortfall * failing_ticks;
        Supply supply = Supply::steady;
        if (demand > 0 && higher_is_shed) {
            supply = Supply::shed;
        } else if (demand > 0 && shortfall > 0 && power.ledger.stored < comfortable) {
            // Once shed it waits for a comfortable margin, or it would flap at dawn.
            const bool holds = circuit.supply != Supply::shed && power.ledger.stored >= floor;
            supply = holds ? Supply::failing : Supply::shed;
        }
        set_supply(circuit, supply, side, bus);
        higher_is_shed |= supply == Supply::shed;
        above += demand;
    }
}

void report_power(Bus& bus, const Entities& entities, const Content& content, const NaturalLight& daylight) {
    entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (!machine.running) return;
        const MachineKind& kind = *content.rules_of(machine.kind).machine;
        if (const int watts = output_watts(kind, daylight))
            bus.post(id, PowerGenerated{watts}, reading_ticks);
        if (kind.draws_watts > 0) bus.post(id, PowerDrawn{kind.draws_watts}, reading_ticks);
    });
}

void meter_power(Power& power, SideId side, Bus& bus, const Entities& entities, Tick now) {
    const auto watts_in = [&](const auto& sent) {
        const Machine* machine = entities.find<Machine>(sent.sender);
        return machine && machine->side == side ? sent.message.watts : 0;
    };
    power.now = {};
    bus.read(power.generated_reader, [&](const auto& sent) { power.now.generated_watts += watts_in(sent); });
    bus.read(power.drawn_reader, [&](const auto& sent) { power.now.drawn_watts += watts_in(sent); });
    book(power.ledger, power.now);
    power.now.percent = power.ledger.percent();

    if (now.number % PowerSample::every_ticks != 0) return;
    if (power.history.size() == ticks_per_day / PowerSample::every_ticks)
        power.history.erase(power.history.begin());
    power.history.push_back(power.now);
}

} // namespace colony
