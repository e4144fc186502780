#include "colony/sim/economy/forecast.hpp"

#include <utility>

namespace colony {
namespace {

/// `later` is the weather once this spell is over. Only the first `counted_ticks` decide its figures.
ChargeCurve curve_of(const Power& power, const Content& content, TimeOfDay now, const Prospects& prospects,
                     const WeatherKind& later, int counted_ticks) {
    constexpr int step = PowerSample::every_ticks;
    const Energy capacity = power.ledger.capacity;
    ChargeCurve curve{.lowest_percent = power.ledger.percent()};
    Energy stored = power.ledger.stored;
    int ahead = 0;
    // Steps end on the clock's own marks, so that the figures hold still as time passes.
    int ticks = step - now.ticks % step;
    for (float& percent : curve.percent) {
        const int middle = ahead + ticks - step / 2;
        const std::int64_t net_watts = forecast_watts(
            power, content, now + middle, middle < prospects.holds_ticks ? prospects.spell : later);
        const bool counts = ahead < counted_ticks;
        if (counts && stored + net_watts * ticks < 0 && !curve.empty_at)
            curve.empty_at = now + (ahead + stored / -net_watts);
        stored = std::clamp(stored + net_watts * ticks, Energy{0}, capacity);
        percent = capacity == 0 ? 0 : float(stored) * 100 / float(capacity);
        if (counts) curve.lowest_percent = std::min(curve.lowest_percent, int(percent));
        ahead += std::exchange(ticks, step);
    }
    return curve;
}

} // namespace

std::int64_t forecast_watts(const Power& power, const Content& content, TimeOfDay time,
                            const WeatherKind& weather) {
    const NaturalLight daylight = daylight_at(time, content.day, weather);
    std::int64_t watts = supply_watts(power, content, daylight);
    for (const Circuit& circuit : power.circuits)
        watts -= demand_watts(power, content, circuit.kind, daylight);
    return watts;
}

Forecast forecast_power(const Power& power, const Content& content, TimeOfDay now,
                        const Prospects& prospects) {
    return {curve_of(power, content, now, prospects, prospects.best, ticks_per_day),
            curve_of(power, content, now, prospects, prospects.worst, ticks_until_morning(now, content.day))};
}

} // namespace colony
