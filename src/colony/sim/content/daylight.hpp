#pragma once

#include "colony/sim/content/content.hpp"
#include "gloam/field/light.hpp"

namespace colony {

/// Solar panels give the share of their most that is the sun's strength.
[[nodiscard]] NaturalLight daylight_at(TimeOfDay time, const DayRules& rules,
                                       const WeatherKind& weather = {});
/// With the moon and the lightning too.
[[nodiscard]] NaturalLight daylight_in(const Conditions& conditions, TimeOfDay time, const Content& content);

[[nodiscard]] inline bool needs_lamps(const NaturalLight& light, const DayRules& rules) {
    return level_of(light.sky + light.sun) < rules.lamps_below_level;
}

} // namespace colony
