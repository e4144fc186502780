#pragma once

#include <string>

#include "colony/sim/world.hpp"

namespace colony {

/// Such as "Rain". Nothing if the weather is fixed and clear.
[[nodiscard]] std::string_view weather_title(const World& world);
/// Of the coming night, or this one. Nothing if the moon has no phases.
[[nodiscard]] std::string_view moon_title(const World& world);

/// What the weather does to sight and sound now, as one sentence; nothing if it does nothing.
[[nodiscard]] std::string weather_on_senses(const World& world);
/// All that the weather and the moon do, and how long that lasts, in lines.
[[nodiscard]] std::string weather_report(const World& world);

} // namespace colony
