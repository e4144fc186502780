#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/creatures/bodies.hpp"

namespace colony {
namespace {

bool is_cordex_dark(const Power& power, const Content& content) {
    return std::ranges::any_of(power.circuits, [&](const Circuit& circuit) {
        return circuit.supply == Supply::shed && power.installed[std::size_t(circuit.kind)] > 0 &&
               content.rules_of(circuit.kind).machine->senses_radius > 0;
    });
}

Outcome outcome_of(const World& world, const Side& colony) {
    const Content& content = *world.content;
    if ((count_settlers(world, colony.id) == 0 && !has_patient(world, colony.id)) ||
        colony.journal.cordex_dark_ticks >= content.goal.cordex_lasts_minutes * ticks_per_minute)
        return Outcome::lost;
    const auto is_met = [&](const Objective& objective) {
        return progress_of(colony, objective, content).is_met();
    };
    return !content.objectives.empty() && std::ranges::all_of(content.objectives, is_met) ? Outcome::won
                                                                                          : Outcome::running;
}

} // namespace

Progress progress_of(const Side& colony, const Objective& objective, const Content& content) {
    if (objective.charges_beacon) return {colony.journal.beacon_ticks, beacon_goal_ticks(content)};
    if (const int wanted = objective.collect.total())
        return {wanted - objective.collect.beyond(colony.stores.stock).total(), wanted};
    const int nights = colony.journal.last_night ? colony.journal.last_night->night : 0;
    return {std::clamp(nights, 0, objective.survive_nights), objective.survive_nights};
}

bool has_beacon(const Power& power, const Content& content, bool only_if_supplied) {
    for (std::size_t kind = 0; kind < content.rules.size(); ++kind) {
        if (power.installed[kind] == 0 || !content.rules[kind].machine->beacon) continue;
        if (!only_if_supplied || power.supply_to(KindId(kind)) != Supply::shed) return true;
    }
    return false;
}

void check_objectives(const World& world, Side& colony) {
    const Content& content = *world.content;
    Journal& journal = colony.journal;
    if (world.is_night() && has_beacon(colony.power, content, true))
        journal.beacon_ticks = std::min(journal.beacon_ticks + 1, beacon_goal_ticks(content));
    journal.cordex_dark_ticks = is_cordex_dark(colony.power, content) ? journal.cordex_dark_ticks + 1 : 0;

    if (colony.outcome != Outcome::running || colony.settlers_arrived == 0) return;
    colony.outcome = outcome_of(world, colony);
    if (colony.outcome == Outcome::running) return;
    journal.record(
        {world.clock.now, colony.outcome == Outcome::won ? EventKind::won : EventKind::lost, colony.home});
}

} // namespace colony
