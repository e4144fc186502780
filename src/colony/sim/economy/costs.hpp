#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Whether a colony's beacon of this kind needs the part from its fort.
[[nodiscard]] inline bool needs_part(const Content& content, const Side& colony, KindId kind) {
    const std::optional<MachineKind>& machine = content.rules_of(kind).machine;
    return colony.threat && content.part && machine && machine->beacon;
}

/// To build it.
[[nodiscard]] inline Items cost_of(const World& world, const Side& colony, KindId kind) {
    Items cost = world.content->rules_of(kind).cost;
    if (needs_part(*world.content, colony, kind)) cost[*world.content->part] = 1;
    return cost;
}

[[nodiscard]] inline int minutes_to_build(const World& world, const Side& colony, KindId kind) {
    // What has once been made to work goes back together quickly.
    const bool is_first = needs_part(*world.content, colony, kind) && colony.journal.beacon_ticks == 0;
    return world.content->rules_of(kind).work_minutes + (is_first ? world.tuning().fort.fitting_minutes : 0);
}

/// What taking it apart gives back.
[[nodiscard]] inline Items salvage_from(const World& world, const Side& colony, KindId kind) {
    Items salvage = world.content->rules_of(kind).cost;
    for (int& count : salvage.counts) count = (count * world.tuning().work.dismantling_percent + 99) / 100;
    if (needs_part(*world.content, colony, kind)) salvage[*world.content->part] = 1;
    return salvage;
}

} // namespace colony
