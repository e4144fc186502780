#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Raids start once it is fully dark, and turn for home before dawn.
[[nodiscard]] inline bool is_raiding_time(const World& world) {
    const DayRules& day = world.content->day;
    const auto into_night = day.sunset.until(world.clock.time());
    const int margin = world.tuning().raids.margin_minutes * ticks_per_minute;
    return into_night >= margin && into_night < day.sunset.until(day.sunrise) - margin;
}

/// Whether this is the tick of the day at which raids are announced, and a fort's guard is set.
[[nodiscard]] inline bool is_muster_time(const World& world) {
    return world.clock.time() ==
           world.content->day.sunset + -world.tuning().war.warning_hours * ticks_per_hour;
}

/// The number of the night that is on, or else of the one to come.
[[nodiscard]] inline int coming_night(const World& world) {
    const Clock at_dawn{world.clock.now + (world.clock.time().until(world.content->day.sunrise + -1)),
                        world.clock.start};
    return at_dawn.day() - 1;
}

} // namespace colony
