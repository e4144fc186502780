#pragma once

#include "colony/sim/content/daylight.hpp"

namespace colony {

/// Lamps also come on in a dark storm. The beacon does not, since it charges only by night.
[[nodiscard]] inline bool waits_for_dusk(const MachineKind& machine, const NaturalLight& light,
                                         const DayRules& day) {
    return machine.night_only && (!needs_lamps(light, day) || (machine.beacon && light.sun_ray));
}

} // namespace colony
