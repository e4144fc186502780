#pragma once

#include "colony/sim/economy/power.hpp"

namespace colony {

/// The day ahead in one weather, if every machine that is there now keeps drawing and nothing is shed.
struct ChargeCurve {
    static constexpr int samples = ticks_per_day / PowerSample::every_ticks;

    std::optional<TimeOfDay> empty_at;
    int lowest_percent = 0;
    std::array<float, samples> percent{}; ///< From now, as far apart as the history's samples.
};

/// It is the curve for the best weather that may come.
struct Forecast : ChargeCurve {
    /// Its two figures look only as far as the middle of the next morning, since a whole day of storms is
    /// rare.
    ChargeCurve worst;
};

/// What the batteries would gain at that time of day, with nothing shed.
[[nodiscard]] std::int64_t forecast_watts(const Power& power, const Content& content, TimeOfDay time,
                                          const WeatherKind& weather);

[[nodiscard]] Forecast forecast_power(const Power& power, const Content& content, TimeOfDay now,
                                      const Prospects& prospects);

/// Until the sun is high enough that a night has surely been got through.
[[nodiscard]] inline int ticks_until_morning(TimeOfDay now, const DayRules& day) {
    return now.until(day.sunrise + 3 * ticks_per_hour);
}

} // namespace colony
