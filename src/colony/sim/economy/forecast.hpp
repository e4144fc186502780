#pragma once

#include "colony/sim/economy/power.hpp"

namespace colony {

/// The day ahead, if every machine that is there now keeps drawing and nothing is shed.
struct Forecast {
    static constexpr int samples = ticks_per_day / PowerSample::every_ticks;

    std::optional<TimeOfDay> empty_at;
    int lowest_percent = 0;
    std::array<float, samples> percent{}; ///< From now, as far apart as the history's samples.
};

/// What the batteries would gain at that time of day, with nothing shed.
[[nodiscard]] std::int64_t forecast_watts(const Power& power, const Content& content, TimeOfDay time);

[[nodiscard]] Forecast forecast_power(const Power& power, const Content& content, TimeOfDay now);

} // namespace colony
