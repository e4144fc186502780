#include "colony/sim/autopilot/autopilot.hpp"

#include "colony/sim/autopilot/plans.hpp"

namespace colony {

std::vector<Command> autopilot(const World& world, SideId colony, Tactics tactics) {
    const std::int64_t now = world.clock.now.number;
    if (now % pilot::ticks_between_turns != 0 || world.side(colony).outcome == Outcome::lost || world.mission)
        return {};
    pilot::Turn turn{pilot::Outlook(world, world.side(colony))};
    if (tactics == Tactics::quiet) pilot::steal(turn);
    if (tactics == Tactics::rush) pilot::storm(turn);
    pilot::fight(turn);
    pilot::answer_alarms(turn);
    switch (now % pilot::round_ticks / pilot::ticks_between_turns) {
        case 0:
            pilot::rescue(turn);
            pilot::develop(turn);
            pilot::explore(turn);
            break;
        case 1: pilot::keep_watch(turn); break;
        default: pilot::ration(turn); break;
    }
    return std::move(turn.commands);
}

} // namespace colony
