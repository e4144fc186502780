#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// In ticks of charge, items or nights.
struct Progress {
    int done = 0;
    int needed = 1;

    [[nodiscard]] bool is_met() const { return done >= needed; }
    [[nodiscard]] int percent() const { return int(std::int64_t{done} * 100 / needed); }
};

[[nodiscard]] Progress progress_of(const Side& colony, const Objective& objective, const Content& content);

[[nodiscard]] inline int beacon_goal_ticks(const Content& content) {
    return content.goal.beacon_nights * content.day.sunset.until(content.day.sunrise);
}

/// Whether a beacon is switched on. One that draws nothing is on no circuit.
[[nodiscard]] bool has_beacon(const Power& power, const Content& content, bool only_if_supplied = false);

/// Charges the beacon, and decides whether the colony has won or lost.
void check_objectives(const World& world, Side& colony);

} // namespace colony
