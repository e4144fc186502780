#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gloam/core/tick.hpp"

namespace colony {

using namespace gloam;

inline constexpr int ticks_per_second = 20;
inline constexpr int ticks_per_minute = 5;
inline constexpr int ticks_per_hour = 60 * ticks_per_minute;
inline constexpr int ticks_per_day = 24 * ticks_per_hour;

/// A reading of the game's clock.
struct TimeOfDay {
    int ticks = 0; ///< Since midnight.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend constexpr auto operator<=>(const TimeOfDay&, const TimeOfDay&) = default;
    friend constexpr TimeOfDay operator+(TimeOfDay time, std::int64_t later) {
        return {int(((time.ticks + later) % ticks_per_day + ticks_per_day) % ticks_per_day)};
    }

    /// The ticks until the clock next reads `later`: from 0 to just under a day.
    [[nodiscard]] constexpr int until(TimeOfDay later) const { return (later + -ticks).ticks; }

    static void fields(auto& self, auto&& visit) { visit("ticks", self.ticks); }
};

/// Reads H:MM or HH:MM, from 00:00 to 23:59.
[[nodiscard]] std::optional<TimeOfDay> parse_time(std::string_view text);
/// HH:MM.
[[nodiscard]] std::string to_string(TimeOfDay time);

struct Clock {
    Tick now;
    TimeOfDay start; ///< What it read at tick 0.

    [[nodiscard]] TimeOfDay time() const { return start + now.number; }
    /// Counts from 1, and turns at midnight.
    [[nodiscard]] int day() const { return int((start.ticks + now.number) / ticks_per_day) + 1; }

    /// Turns at noon, so that one night has one number.
    [[nodiscard]] int night() const {
        return int((start.ticks + now.number + ticks_per_day / 2) / ticks_per_day);
    }

    static void fields(auto& self, auto&& visit) {
        visit("now", self.now);
        visit("start", self.start);
    }
};

} // namespace colony
