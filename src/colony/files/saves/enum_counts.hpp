#pragma once

#include "colony/sim/commands/commands.hpp"

// How many values each saved enum has. Saves hold the numbers, so new values go at an enum's end.

namespace colony {

// clang-format off
constexpr std::size_t count_of(Act) { return act_names.size(); }
constexpr std::size_t count_of(Activity) { return activity_names.size(); }
constexpr std::size_t count_of(Alertness) { return alertness_names.size(); }
constexpr std::size_t count_of(Check) { return check_names.size(); }
constexpr std::size_t count_of(Chore) { return chore_names.size(); }
constexpr std::size_t count_of(Deed) { return deed_names.size(); }
constexpr std::size_t count_of(Difficulty) { return difficulty_names.size(); }
constexpr std::size_t count_of(Direction) { return neighbours.size(); }
constexpr std::size_t count_of(Errand) { return errand_names.size(); }
constexpr std::size_t count_of(Feeling) { return feeling_names.size(); }
constexpr std::size_t count_of(Gait) { return gait_names.size(); }
constexpr std::size_t count_of(EventKind) { return event_kind_names.size(); }
constexpr std::size_t count_of(HoldUp) { return hold_up_names.size(); }
constexpr std::size_t count_of(Item) { return ItemKind::limit; }
constexpr std::size_t count_of(Medal) { return medal_names.size(); }
constexpr std::size_t count_of(MessageNumber) { return SIZE_MAX; }
constexpr std::size_t count_of(Missile) { return missile_names.size(); }
constexpr std::size_t count_of(Need) { return need_names.size(); }
constexpr std::size_t count_of(Outcome) { return outcome_names.size(); }
constexpr std::size_t count_of(Seat) { return std::size_t(Seat::none) + 1; }
constexpr std::size_t count_of(Sound) { return sound_names.size(); }
constexpr std::size_t count_of(Stance) { return stance_names.size(); }
constexpr std::size_t count_of(Supply) { return std::size_t(Supply::shed) + 1; }
constexpr std::size_t count_of(Task) { return task_names.size(); }
constexpr std::size_t count_of(Watch) { return watch_names.size(); }
constexpr std::size_t count_of(Weather) { return weather_names.size(); }

// clang-format on

} // namespace colony
