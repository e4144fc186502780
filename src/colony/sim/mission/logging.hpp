#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Logs what no single act reports, such as dusk, an assault or a circuit shed, and keeps the night's report.
void update_log(const World& world, Side& colony);

} // namespace colony
