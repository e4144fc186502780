#pragma once

#include "colony/sim/state/components.hpp"

namespace colony {

/// A place on a round, and the way that a sentry looks while there.
struct Stop {
    Tile at;
    Direction facing = Direction::south;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("facing", self.facing);
    }
};

enum class Watch : std::uint8_t { gate, lookout, round, keeper, reserve };
inline constexpr std::array<std::string_view, 5> watch_names{"gate", "lookout", "round", "keeper", "reserve"};

/// One place in a garrison, which outlasts whoever holds it.
struct Station {
    Watch watch = Watch::round;
    std::vector<Stop> round;   ///< With one stop, it stands there.
    std::optional<Tile> tower; ///< A lookout's.
    int extra = 0;             ///< It is manned while the fort has at least so many extra guards.
    bool lantern = true;       ///< Without one, its holder lights a flame only to search.
    EntityId holder;
    Tick held_at; ///< When it was last held.

    static void fields(auto& self, auto&& visit) {
        visit("watch", self.watch);
        visit("round", self.round);
        visit("tower", self.tower);
        visit("extra", self.extra);
        visit("lantern", self.lantern);
        visit("holder", self.holder);
        visit("held_at", self.held_at);
    }
};

/// The raiders' stronghold against one colony.
struct Fort {
    SideId colony = first_side;
    Tile first; ///< These two are opposite corners.
    Tile last;
    Tile prize;
    Tile bell;
    Tile entry;                ///< Where reliefs come from.
    std::vector<Tile> ways_in; ///< The main gate first.
    std::vector<Tile> checked; ///< The fires, towers and doors that sentries keep an eye on.
    std::vector<Station> stations;
    int wariness = 0;        ///< Extra guards, for the crash and for past alarms.
    bool alarmed = false;    ///< Since the guard was last changed.
    bool wants_bell = false; ///< Someone knows of an intruder, and the rest do not yet.
    Tile trouble;            ///< Where that was.
    Tick alarm_until;

    [[nodiscard]] Rect bounds() const { return {first.x, first.y, last.x + 1, last.y + 1}; }
    [[nodiscard]] bool is_in_alarm(Tick now) const { return now < alarm_until; }

    static void fields(auto& self, auto&& visit) {
        visit("colony", self.colony);
        visit("first", self.first);
        visit("last", self.last);
        visit("prize", self.prize);
        visit("bell", self.bell);
        visit("entry", self.entry);
        visit("ways_in", self.ways_in);
        visit("checked", self.checked);
        visit("stations", self.stations);
        visit("wariness", self.wariness);
        visit("alarmed", self.alarmed);
        visit("wants_bell", self.wants_bell);
        visit("trouble", self.trouble);
        visit("alarm_until", self.alarm_until);
    }
};

} // namespace colony
