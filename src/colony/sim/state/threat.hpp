#pragma once

#include "colony/sim/state/components.hpp"

namespace colony {

/// A raid that has been announced.
struct Raid {
    int night = 0;
    int besiegers = 0;
    std::vector<Tile> from;
    bool is_last = false;
    bool has_set_out = false;

    static void fields(auto& self, auto&& visit) {
        visit("night", self.night);
        visit("besiegers", self.besiegers);
        visit("from", self.from);
        visit("is_last", self.is_last);
        visit("has_set_out", self.has_set_out);
    }
};

/// How a colony stands with the raiders of its fort. Its player is told all of it but the entries.
struct Threat {
    std::vector<Tile> entries; ///< Where raiders come onto the map.
    int search_points = 0;
    std::optional<Tick> found;
    int raids = 0;             ///< Announced so far.
    std::optional<Raid> raid;  ///< The latest.
    int glow = 0;              ///< The most since the last announcement.
    int counted_takedowns = 0; ///< Those that earlier raids were the weaker for.
    int visited_night = 0;     ///< When a scout or a thief last set out.

    static void fields(auto& self, auto&& visit) {
        visit("entries", self.entries);
        visit("search_points", self.search_points);
        visit("found", self.found);
        visit("raids", self.raids);
        visit("raid", self.raid);
        visit("glow", self.glow);
        visit("counted_takedowns", self.counted_takedowns);
        visit("visited_night", self.visited_night);
    }
};

/// A ruin with something in it.
struct Ruin {
    Tile at;
    Tile lead;             ///< Cordex's rough bearing on it, which is all that is known until it is found.
    bool has_lead = false; ///< Cordex works out one more at each dawn.
    bool found = false;

    [[nodiscard]] bool is_sought() const { return has_lead && !found; }

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("lead", self.lead);
        visit("has_lead", self.has_lead);
        visit("found", self.found);
    }
};

} // namespace colony
