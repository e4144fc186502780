#pragma once

#include "colony/sim/autopilot/outlook.hpp"

namespace colony::pilot {

/// How soon a thief could be seen on each tile round the fort, going by what the colony knows now.
class Danger {
public:
    static constexpr int never = 1000;

    Danger(const Outlook& outlook, const Hand& thief);

    /// In ticks.
    [[nodiscard]] int seen_in(Tile tile) const {
        return area_.contains(tile) ? seen_in_[local(tile)] : never;
    }
    /// How far off the thief would be made out there, with no lantern near.
    [[nodiscard]] int range_at(Tile tile) const;
    /// What a route should pay for a tile, in steps. It leaves out all that moves, so that routes hold still.
    [[nodiscard]] int lasting_risk(Tile tile) const {
        return area_.contains(tile) ? lasting_risk_[local(tile)] : 0;
    }
    /// Somewhere to wait: unwatched, dark or hidden, and off the sentries' paths.
    [[nodiscard]] bool is_haven(Tile tile) const;
    /// A haven that no lantern on any path would show.
    [[nodiscard]] bool is_refuge(Tile tile) const;
    [[nodiscard]] bool is_path(Tile tile) const;

private:
    [[nodiscard]] Tile local(Tile tile) const { return tile - Tile{area_.left, area_.top}; }
    [[nodiscard]] int range_in(Tile tile, Rgb more_light) const;
    void add_light(const Lamp& lamp);
    void weigh_ground();
    void mark_wayside(Tile path);
    void watch_from(Tile at, const Foe& foe, std::optional<Direction> facing, int spread, int ticks);
    void add_foe(const Foe& foe);

    const Outlook& outlook_;
    const Hand& thief_;
    Rect area_;
    Rgb glow_;
    Grid<Rgb> light_;
    Grid<int> seen_in_;
    Grid<int> lasting_risk_;
    BitGrid by_path_;
};

} // namespace colony::pilot
