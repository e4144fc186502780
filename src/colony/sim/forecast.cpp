#include "colony/sim/forecast.hpp"

namespace colony {

Forecast forecast_power(const Power& power, const Content& content, TimeOfDay now) {
    constexpr int step = PowerSample::every_ticks;
    const Energy capacity = power.ledger.capacity;
    Forecast forecast{.lowest_percent = power.ledger.percent()};
    Energy stored = power.ledger.stored;
    // Steps end on the clock's own marks, so that the figures hold still as time passes.
    int ticks = step - now.ticks % step;
    for (float& percent : forecast.percent) {
        const Daylight daylight = daylight_at(now + (ticks - step / 2), content.day);
        std::int64_t net_watts = supply_watts(power, content, daylight);
        for (const Circuit& circuit : power.circuits) {
            net_watts -= demand_watts(power, content, circuit.kind, daylight);
        }
        if (stored + net_watts * ticks < 0 && !forecast.empty_at)
            forecast.empty_at = now + stored / -net_watts;
        stored = std::clamp(stored + net_watts * ticks, Energy{0}, capacity);
        percent = capacity == 0 ? 0 : float(stored) * 100 / float(capacity);
        forecast.lowest_percent = std::min(forecast.lowest_percent, int(percent));
        now = now + ticks;
        ticks = step;
    }
    return forecast;
}

} // namespace colony
