#pragma once

#include "colony/sim/content.hpp"
#include "colony/terrain/board.hpp"

namespace colony {

/// Solar panels give the share of their most that is the sun's height.
struct Daylight : NaturalLight {
    bool needs_lamps = false;
};

[[nodiscard]] Daylight daylight_at(TimeOfDay time, const DayRules& rules);

/// What casts a sun shadow from a tile.
[[nodiscard]] Solid solid_of(KindId object, std::uint8_t state, const TileKinds& kinds);

} // namespace colony
