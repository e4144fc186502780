#pragma once

#include "colony/sim/content/daylight.hpp"
#include "colony/sim/state/components.hpp"
#include "colony/sim/state/messages.hpp"

namespace colony {

/// In watt-ticks: one watt for one tick.
using Energy = std::int64_t;

[[nodiscard]] constexpr Energy watt_hours(std::int64_t count) {
    return count * ticks_per_hour;
}

/// initial + generated - consumed - spilled - lost = stored, exactly.
struct Ledger {
    Energy initial = 0;
    Energy generated = 0;
    Energy consumed = 0;
    Energy spilled = 0; ///< Generated with the batteries full.
    Energy lost = 0;    ///< Stolen, or held by a battery that is gone.
    Energy stored = 0;
    Energy capacity = 0;
    Energy lowest = 0;

    /// Takes as much of this as there is, and returns how much that was.
    Energy lose(Energy wanted) {
        const Energy taken = std::min(wanted, stored);
        stored -= taken;
        lost += taken;
        lowest = std::min(lowest, stored);
        return taken;
    }

    [[nodiscard]] int percent() const { return capacity == 0 ? 0 : int(stored * 100 / capacity); }

    static void fields(auto& self, auto&& visit) {
        visit("initial", self.initial);
        visit("generated", self.generated);
        visit("consumed", self.consumed);
        visit("spilled", self.spilled);
        visit("lost", self.lost);
        visit("stored", self.stored);
        visit("capacity", self.capacity);
        visit("lowest", self.lowest);
    }
};

enum class Supply : std::uint8_t { steady, failing, shed };

/// All the machines of one kind, which get power or lose it together.
struct Circuit {
    KindId kind = KindId::none;
    Supply supply = Supply::steady;
    MessageNumber notice{}; ///< The PowerShed message, while shed.

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("supply", self.supply);
        visit("notice", self.notice);
    }
};

struct PowerSample {
    static constexpr int every_ticks = 10 * ticks_per_minute;

    std::int64_t generated_watts = 0;
    std::int64_t drawn_watts = 0;
    int percent = 0;

    static void fields(auto& self, auto&& visit) {
        visit("generated_watts", self.generated_watts);
        visit("drawn_watts", self.drawn_watts);
        visit("percent", self.percent);
    }
};

/// A colony's one grid. Batteries share its store evenly.
struct Power {
    Ledger ledger;
    std::vector<Circuit> circuits; ///< The last is shed first.
    PowerSample now;
    std::vector<PowerSample> history; ///< Up to a day of it, oldest first.
    Reader<PowerGenerated> generated_reader;
    Reader<PowerDrawn> drawn_reader;

    std::array<int, TileKinds::limit> installed{}; ///< Derived: how many of each kind are switched on.

    [[nodiscard]] Supply supply_to(KindId kind) const;

    static void fields(auto& self, auto&& visit) {
        visit("ledger", self.ledger);
        visit("circuits", self.circuits);
        visit("now", self.now);
        visit("history", self.history);
        visit("generated_reader", self.generated_reader);
        visit("drawn_reader", self.drawn_reader);
    }
};

[[nodiscard]] int output_watts(const MachineKind& machine, const NaturalLight& daylight);

/// What all the machines of a kind would draw, and what all panels would give, in this light.
[[nodiscard]] std::int64_t demand_watts(const Power& power, const Content& content, KindId kind,
                                        const NaturalLight& daylight);
[[nodiscard]] std::int64_t supply_watts(const Power& power, const Content& content,
                                        const NaturalLight& daylight);

/// What the batteries gain, with every circuit drawing that is not shed.
[[nodiscard]] std::int64_t balance_watts(const Power& power, const Content& content,
                                         const NaturalLight& daylight);

/// Decides which circuits can be served this tick.
void ration_power(Power& power, SideId side, Bus& bus, const Content& content, const NaturalLight& daylight);

/// Has each running machine report what it gave or took.
void report_power(Bus& bus, const Entities& entities, const Content& content, const NaturalLight& daylight);

/// Books the reports of one side's machines.
void meter_power(Power& power, SideId side, Bus& bus, const Entities& entities, Tick now);

} // namespace colony
