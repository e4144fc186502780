#include "colony/sim/economy/forecast.hpp"

namespace colony {

std::int64_t forecast_watts(const Power& power, const Content& content, TimeOfDay time) {
    const NaturalLight daylight = daylight_at(time, content.day);
    std::int64_t watts = supply_watts(power, content, daylight);
    for (const Circuit& circuit : power.circuits)
        watts -= demand_watts(power, content, circuit.kind, daylight);
    return watts;
}

Forecast forecast_power(const Power& power, const Content& content, TimeOfDay now) {
    constexpr int step = PowerSample::every_ticks;
    const Energy capacity = power.ledger.capacity;
    Forecast forecast{.lowest_percent = power.ledger.percent()};
    Energy stored = power.ledger.stored;
    // Steps end on the clock's own marks, so that the figures hold still as time passes.
    int ticks = step - now.ticks % step;
    for (float& percent : forecast.percent) {
        const std::int64_t net_watts = forecast_watts(power, content, now + (ticks - step / 2));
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
