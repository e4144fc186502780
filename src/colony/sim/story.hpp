#pragma once

#include "colony/sim/power.hpp"

namespace colony {

enum class Outcome : std::uint8_t { running, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"running", "won", "lost"};

/// What an Event's `detail` holds is given beside each.
enum class Happening : std::uint8_t {
    raider_sighted, ///< Species.
    settler_hurt,   ///< The settler's number.
    settler_died,   ///< The settler's number.
    raider_killed,  ///< Species.
    under_attack,   ///< KindId.
    broken,         ///< KindId.
    built,          ///< KindId.
    draining,
    shed, ///< KindId.
    cell_used,
    dusk,
    dawn,
    won,
    lost,
    assault,
    unreachable, ///< KindId, of a site.
    starving,    ///< The settler's number.
    parched,     ///< The settler's number.
};
inline constexpr std::array<std::string_view, 18> happening_names{
    "raider_sighted", "settler_hurt", "settler_died", "raider_killed", "under_attack", "broken", "built",
    "draining",       "shed",         "cell_used",    "dusk",          "dawn",         "won",    "lost",
    "assault",        "unreachable",  "starving",     "parched"};

/// Something that the colony knows to have happened.
struct Event {
    Tick when;
    Happening what{};
    Tile at;
    int detail = 0;

    static void fields(auto& self, auto&& visit) {
        visit("when", self.when);
        visit("what", self.what);
        visit("at", self.at);
        visit("detail", self.detail);
    }
};

/// The footprints of one intruder, over ground that the colony knows.
struct Track {
    EntityId raider;
    Species species{};
    std::vector<Tile> tiles;

    static void fields(auto& self, auto&& visit) {
        visit("raider", self.raider);
        visit("species", self.species);
        visit("tiles", self.tiles);
    }
};

struct NightReport {
    int night = 0;
    Ledger at_dusk;
    Ledger at_dawn;
    int lowest_percent = 100;
    int broken = 0;
    int settlers_lost = 0;
    int raiders_killed = 0;
    std::vector<Track> tracks;

    static void fields(auto& self, auto&& visit) {
        visit("night", self.night);
        visit("at_dusk", self.at_dusk);
        visit("at_dawn", self.at_dawn);
        visit("lowest_percent", self.lowest_percent);
        visit("broken", self.broken);
        visit("settlers_lost", self.settlers_lost);
        visit("raiders_killed", self.raiders_killed);
        visit("tracks", self.tracks);
    }
};

/// How the game has gone, and how near it is to its end.
struct Story {
    static constexpr std::size_t longest_log = 200;

    std::vector<Event> log;   ///< Oldest first.
    std::uint64_t events = 0; ///< Ever logged.
    std::optional<NightReport> tonight;
    std::optional<NightReport> last_night;
    int beacon_ticks = 0;
    int cordex_dark_ticks = 0;
    std::optional<Tick> first_sighting;
    std::optional<Tick> first_assault; ///< By brutes.

    /// News that only repeats the last few moments is left out.
    void record(const Event& event);

    static void fields(auto& self, auto&& visit) {
        visit("log", self.log);
        visit("events", self.events);
        visit("tonight", self.tonight);
        visit("last_night", self.last_night);
        visit("beacon_ticks", self.beacon_ticks);
        visit("cordex_dark_ticks", self.cordex_dark_ticks);
        visit("first_sighting", self.first_sighting);
        visit("first_assault", self.first_assault);
    }
};

[[nodiscard]] inline int beacon_goal_ticks(const Content& content) {
    return content.goal.beacon_nights * content.day.sunset.until(content.day.sunrise);
}

/// Whether a beacon is switched on. One that draws nothing is on no circuit.
[[nodiscard]] bool has_beacon(const Power& power, const Content& content, bool only_if_supplied = false);

struct World;

/// Charges the beacon, opens and closes the night's report, and decides whether the game is over.
void tell_story(World& world);

} // namespace colony
