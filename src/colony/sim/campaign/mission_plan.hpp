#pragma once

#include "colony/sim/campaign/solution.hpp"
#include "colony/terrain/landscape.hpp"

namespace colony {

struct Person {
    std::uint32_t number = 0;
    Tile at;
    bool down = false;
    bool if_saved = false; ///< They come only if they came through the last mission that they were in.
    Items carries;
};

/// One of the garrison, as the map marks it.
struct Guard {
    Station station;
    Species species{};
    bool comes_later = false; ///< A step posts it.
};

/// A mission as its files give it.
struct MissionPlan {
    Mission mission;
    std::shared_ptr<const Content> content;
    Landscape land; ///< With no settlers, and none of the garrison.
    TimeOfDay time;
    Weather weather = Weather::clear;
    bool is_known = true; ///< Whether the map is remembered from the start.
    bool in_hand = true;  ///< Whether the hero starts under direct control.
    int charge_percent = 100;
    Items stock;
    std::vector<Person> people; ///< The hero first.
    std::vector<Guard> guards;
    std::vector<Solution> solutions;
};

/// What the hero brings from earlier missions. It goes by names, since missions may differ in their content.
struct Loadout {
    std::array<int, skill_names.size()> levels{};
    Pockets extra;
    std::vector<std::string> gear;
    std::vector<std::string> companions;
};

/// A world at tick 0, with the steps done that are due at once.
[[nodiscard]] std::unique_ptr<World> begin_mission(const MissionPlan& plan, const Loadout& loadout = {},
                                                   Difficulty difficulty = Difficulty::normal,
                                                   std::uint64_t seed = 1);

} // namespace colony
