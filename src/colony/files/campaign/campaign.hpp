#pragma once

#include <filesystem>

#include "colony/sim/campaign/mission_plan.hpp"

namespace colony {

/// Something that the hero can learn or pack between missions.
struct Upgrade {
    std::string name;
    std::string title;
    std::string about;
    int cost = 1; ///< In stars.
    Loadout gives;
};

struct Chapter {
    std::string about; ///< A line for the list of missions.
    MissionPlan plan;
};

struct Campaign {
    static constexpr std::size_t most_missions = 40;
    static constexpr std::size_t most_upgrades = 24;

    std::filesystem::path folder; ///< Empty for the built-in one.
    std::string name;
    std::string title;
    std::string hero;
    std::vector<std::string> ending;
    std::vector<Upgrade> upgrades;
    std::vector<Chapter> chapters; ///< At least one.

    [[nodiscard]] std::optional<std::size_t> find(std::string_view mission) const {
        for (std::size_t i = 0; i < chapters.size(); ++i) {
            if (chapters[i].plan.mission.name == mission) return i;
        }
        return std::nullopt;
    }
};

} // namespace colony
