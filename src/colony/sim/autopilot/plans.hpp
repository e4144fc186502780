#pragma once

#include "colony/sim/autopilot/outlook.hpp"

namespace colony::pilot {

/// One look at the game, and the commands that come of it.
struct Turn {
    Outlook outlook;
    std::vector<Command> commands;

    void order(Hand& hand, Order given) {
        hand.ordered = true;
        given.settlers = {hand.id};
        commands.emplace_back(std::move(given));
    }
    void dismiss(Hand& hand) {
        hand.ordered = true;
        commands.emplace_back(Dismiss{{hand.id}});
    }
};

inline constexpr int ticks_between_turns = ticks_per_second / 2;
/// Planning takes turns, so that it happens at a pace that can be watched.
inline constexpr int round_ticks = 3 * ticks_between_turns;

// defence.cpp
/// Sets the fit on raiders in the camp, pulls the wounded out, and calls off a chase.
void fight(Turn& turn);
/// Sends someone to where the log has just reported trouble.
void answer_alarms(Turn& turn);
/// Posts guards and aims searchlights at dusk, and stands the guards down at dawn.
void keep_watch(Turn& turn);

// economy.cpp
/// Marks a site for the next thing that the colony needs, and sends for the salvage.
void develop(Turn& turn);

// scouting.cpp

/// Sends for the downed, and for any survivor.
void rescue(Turn& turn);
/// Sends scouts by day for the ruins, along a bearing if there is one.
void explore(Turn& turn);

// heist.cpp

/// Fits out a thief, and takes them to the part and home again by night.
void steal(Turn& turn);

// storming.cpp

/// Takes everyone who can stand to the fort, and fights through to the part.
void storm(Turn& turn);

// power.cpp
/// What the grid lacks, a panel or a battery, to carry all that is built or planned, and `extra` too.
[[nodiscard]] std::optional<Role> grid_lacks(const Outlook& outlook, std::optional<KindId> extra);
/// Switches off what the batteries cannot carry until morning, and switches it on again.
void ration(Turn& turn);

} // namespace colony::pilot
