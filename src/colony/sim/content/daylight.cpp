#include "colony/sim/content/daylight.hpp"

namespace colony {

NaturalLight daylight_at(TimeOfDay time, const DayRules& rules) {
    const Day day{ticks_per_day, rules.sunrise.ticks, rules.sunset.ticks, rules.light, ticks_per_minute};
    return natural_light(day, time.ticks);
}

} // namespace colony
