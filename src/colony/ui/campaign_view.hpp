#pragma once

#include "colony/sim/state/mission.hpp"

namespace colony {

/// What the campaign's screens show.
struct CampaignView {
    struct Row {
        std::string title;
        std::string about;
        bool is_open = false;
        std::optional<int> best_seconds; ///< It has one once it is won.
        std::vector<Medal> offered;
        std::vector<Medal> medals;
        bool has_checkpoint = false;
    };
    struct Choice {
        std::string title;
        std::string about;
        int cost = 0;
        bool taken = false;
    };

    std::string title;
    std::string hero;
    std::vector<Row> missions;
    std::size_t chosen = 0;
    std::vector<Choice> upgrades;
    int stars = 0;
    std::vector<std::string> gear; ///< What each piece does.
    std::vector<std::string> companions;
    std::vector<std::string> ending;
    std::string fault; ///< Why progress is not being kept.
};

} // namespace colony
