#pragma once

#include "colony/files/campaign/campaign.hpp"

namespace colony {

/// The best of every win of one mission. A later win only adds to it.
struct Win {
    std::string name; ///< The mission's.
    int seconds = 0;
    std::vector<Medal> medals;
    std::vector<std::string> survivors;
    std::vector<std::string> gear; ///< What the hero found.

    friend bool operator==(const Win&, const Win&) = default;
};

/// How far a player has got in one campaign. What the campaign no longer has is kept, and counts for nothing.
struct CampaignProgress {
    std::vector<Win> wins;
    std::vector<std::string> upgrades;

    friend bool operator==(const CampaignProgress&, const CampaignProgress&) = default;

    /// Null if it has not been won.
    [[nodiscard]] const Win* win_of(const Chapter& chapter) const;
    /// The first that is not won, or else the last.
    [[nodiscard]] std::size_t next_chapter(const Campaign& campaign) const;
    /// Each is open once it, or the one before, is won.
    [[nodiscard]] bool is_open(const Campaign& campaign, std::size_t chapter) const;

    [[nodiscard]] bool has(const Upgrade& upgrade) const;
    /// One for each win and each medal, less the cost of the upgrades.
    [[nodiscard]] int stars_left(const Campaign& campaign) const;
    /// Takes an upgrade if the stars allow, or gives it back.
    void toggle(const Campaign& campaign, const Upgrade& upgrade);

    /// Takes in a world whose mission is won.
    void record(const World& world);
    /// Takes in the wins of other progress, and its upgrades if there are none here.
    void take_in(const CampaignProgress& other);
    [[nodiscard]] Loadout loadout_for(const Campaign& campaign, std::size_t chapter) const;
};

} // namespace colony
