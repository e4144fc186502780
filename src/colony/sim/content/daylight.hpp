#pragma once

#include "colony/sim/content/content.hpp"
#include "gloam/field/light.hpp"

namespace colony {

/// Solar panels give the share of their most that is the sun's height.
[[nodiscard]] NaturalLight daylight_at(TimeOfDay time, const DayRules& rules);

[[nodiscard]] inline bool needs_lamps(const NaturalLight& light, const DayRules& rules) {
    return level_of(light.sky + light.sun) < rules.lamps_below_level;
}

} // namespace colony
