#pragma once

#include "colony/sim/economy/power.hpp"

namespace colony {

enum class Outcome : std::uint8_t { running, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"running", "won", "lost"};

/// What an Event's `detail` holds is given beside each.
enum class EventKind : std::uint8_t {
    enemy_sighted, ///< Species.
    settler_hurt,  ///< The settler's number.
    settler_died,  ///< The settler's number.
    enemy_killed,  ///< Species.
    under_attack,  ///< KindId.
    broken,        ///< KindId.
    built,         ///< KindId.
    draining,
    shed, ///< KindId.
    fuel_used,
    dusk,
    dawn,
    won,
    lost,
    assault,         ///< Species.
    unreachable,     ///< KindId, of a site.
    starving,        ///< The settler's number.
    parched,         ///< The settler's number.
    settler_down,    ///< The settler's number.
    settler_saved,   ///< The settler's number.
    survivor_joined, ///< The settler's number.
    ruin_found,      ///< 1 if a survivor lies there.
    taken_down,      ///< Species.
    alarm,
    guard_raised,
    part_taken,
    part_home,
    colony_found,        ///< 1 if by a scout.
    raid_coming,         ///< How many.
    last_assault_coming, ///< How many.
    flare_tripped,
    bearing,
    spotted, ///< The settler's number.
};
inline constexpr std::array<std::string_view, 33> event_kind_names{
    "enemy_sighted", "settler_hurt",  "settler_died",
    "enemy_killed",  "under_attack",  "broken",
    "built",         "draining",      "shed",
    "fuel_used",     "dusk",          "dawn",
    "won",           "lost",          "assault",
    "unreachable",   "starving",      "parched",
    "settler_down",  "settler_saved", "survivor_joined",
    "ruin_found",    "taken_down",    "alarm",
    "guard_raised",  "part_taken",    "part_home",
    "colony_found",  "raid_coming",   "last_assault_coming",
    "flare_tripped", "bearing",       "spotted"};

/// Something that a colony knows to have happened.
struct Event {
    Tick when;
    EventKind what{};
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

/// What the ending tells of. The log holds only the latest events.
struct Tally {
    int enemies_killed = 0;
    int taken_down = 0;
    int settlers_died = 0;
    int settlers_saved = 0;
    int survivors = 0;
    int alarms = 0;
    std::optional<Tick> part_home;
    std::uint32_t thief = 0;  ///< The number of the settler who brought it.
    bool part_unseen = false; ///< No alarm had been raised by then.

    static void fields(auto& self, auto&& visit) {
        visit("enemies_killed", self.enemies_killed);
        visit("taken_down", self.taken_down);
        visit("settlers_died", self.settlers_died);
        visit("settlers_saved", self.settlers_saved);
        visit("survivors", self.survivors);
        visit("alarms", self.alarms);
        visit("part_home", self.part_home);
        visit("thief", self.thief);
        visit("part_unseen", self.part_unseen);
    }
};

/// How a colony's game has gone, and how near it is to its end.
struct Journal {
    static constexpr std::size_t longest_log = 200;

    std::vector<Event> log;   ///< Oldest first.
    std::uint64_t events = 0; ///< Ever logged.
    std::optional<NightReport> tonight;
    std::optional<NightReport> last_night;
    int beacon_ticks = 0;
    int cordex_dark_ticks = 0;
    std::optional<Tick> first_sighting;
    std::optional<Tick> first_assault; ///< By those that besiege.
    Tally tally;

    /// News that only repeats the last few moments is left out.
    void record(const Event& event);
    /// The same for each in turn, and faster for many.
    void record_all(std::span<const Event> news);

    static void fields(auto& self, auto&& visit) {
        visit("log", self.log);
        visit("events", self.events);
        visit("tonight", self.tonight);
        visit("last_night", self.last_night);
        visit("beacon_ticks", self.beacon_ticks);
        visit("cordex_dark_ticks", self.cordex_dark_ticks);
        visit("first_sighting", self.first_sighting);
        visit("first_assault", self.first_assault);
        visit("tally", self.tally);
    }
};

} // namespace colony
