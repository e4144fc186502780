#pragma once

#include "colony/sim/economy/forecast.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// The thin layer on the map: clock, power, settlers, notices and the row of buttons.
void draw_hud(const Screen& screen, const Forecast& forecast);

/// Such as "Empty 03:40, sunrise 06:00".
[[nodiscard]] Line forecast_line(const World& world, const Forecast& forecast);

[[nodiscard]] inline double kilowatt_hours(Energy energy) {
    return double(energy) / double(watt_hours(1000));
}

[[nodiscard]] Rgb colour_of(Need need);

} // namespace colony
