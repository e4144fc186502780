#include "colony/sim/autopilot/autopilot.hpp"

#include "colony/sim/autopilot/plans.hpp"

namespace colony {

std::vector<Command> autopilot(const World& world, SideId colony) {
    const std::int64_t now = world.clock.now.number;
    if (now % pilot::ticks_between_turns != 0 || world.side(colony).outcome == Outcome::lost) return {};
    pilot::Turn turn{pilot::Outlook(world, world.side(colony))};
    pilot::fight(turn);
    pilot::answer_alarms(turn);
    // Planning takes turns, so that it happens at a pace that can be watched.
    constexpr int round_ticks = 3 * pilot::ticks_between_turns;
    switch (now % round_ticks / pilot::ticks_between_turns) {
        case 0: pilot::develop(turn); break;
        case 1: pilot::keep_watch(turn); break;
        default: pilot::ration(turn); break;
    }
    return std::move(turn.commands);
}

} // namespace colony
