#pragma once

#include "colony/sim/state/components.hpp"

// A mission's script is part of the world, so a save or a recording needs no campaign beside it.
// docs/missions.md describes each check and act.

namespace colony {

/// A rectangle of tiles, by two opposite corners.
struct Area {
    Tile first;
    Tile last;

    [[nodiscard]] Rect tiles() const { return {first.x, first.y, last.x + 1, last.y + 1}; }
    [[nodiscard]] Tile middle() const { return {(first.x + last.x) / 2, (first.y + last.y) / 2}; }

    static void fields(auto& self, auto&& visit) {
        visit("first", self.first);
        visit("last", self.last);
    }
};

enum class Check : std::uint8_t {
    after,
    before,
    seconds,
    time,
    in,
    holding,
    sneaking,
    lit,
    down,
    carried,
    suspected,
    seen,
    hunted,
    alarm,
    dark,
    gone,
    cleared,
    power_below
};
inline constexpr std::array<std::string_view, 18> check_names{
    "after",   "before",    "seconds", "time",   "in",    "holding", "sneaking", "lit",     "down",
    "carried", "suspected", "seen",    "hunted", "alarm", "dark",    "gone",     "cleared", "power_below"};

/// One thing that must hold for a step to be done.
struct Clause {
    Check check{};
    int number = 0; ///< A step, an item, a count, ticks of the clock, or 1 for true.
    Area area;

    static void fields(auto& self, auto&& visit) {
        visit("check", self.check);
        visit("number", self.number);
        visit("area", self.area);
    }
};

enum class Act : std::uint8_t {
    take,
    remove,
    place,
    douse,
    light,
    send,
    post,
    weather,
    wake,
    follow,
    alarm,
    reveal
};
inline constexpr std::array<std::string_view, 12> act_names{"take",  "remove", "place", "douse",
                                                            "light", "send",   "post",  "weather",
                                                            "wake",  "follow", "alarm", "reveal"};

/// One thing that happens when it is.
struct Effect {
    Act act{};
    int number = 0; ///< An item, a kind of tile, a station, a weather or a settler's number.
    Species species{};
    Area area;

    static void fields(auto& self, auto&& visit) {
        visit("act", self.act);
        visit("number", self.number);
        visit("species", self.species);
        visit("area", self.area);
    }
};

/// An objective, or a trigger. Each is done once.
struct Step {
    static constexpr std::size_t limit = 200;

    std::string name;
    std::string goal; ///< An objective has one.
    std::string tip;
    bool optional = false;
    std::optional<Tile> mark;
    std::uint32_t who = 0; ///< The number of the settler whom its clauses ask about.
    std::vector<Clause> clauses;
    std::vector<Effect> effects;
    std::vector<std::string> lines;
    std::string failure; ///< With one, it loses the mission.
    bool checkpoint = false;
    bool pauses = false; ///< For a player to read its lines.
    std::optional<Tick> done;

    [[nodiscard]] bool is_objective() const { return !goal.empty(); }

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("goal", self.goal);
        visit("tip", self.tip);
        visit("optional", self.optional);
        visit("mark", self.mark);
        visit("who", self.who);
        visit("clauses", self.clauses);
        visit("effects", self.effects);
        visit("lines", self.lines);
        visit("failure", self.failure);
        visit("checkpoint", self.checkpoint);
        visit("pauses", self.pauses);
        visit("done", self.done);
    }
};

enum class Medal : std::uint8_t { unseen, harmless, thorough, unbowed };
inline constexpr std::array<std::string_view, 4> medal_names{"unseen", "harmless", "thorough", "unbowed"};

/// What a settler has to throw.
struct Pockets {
    int stones = 0;
    int flasks = 0;
    int flares = 0;

    static void fields(auto& self, auto&& visit) {
        visit("stones", self.stones);
        visit("flasks", self.flasks);
        visit("flares", self.flares);
    }
};

struct Mission {
    std::string campaign; ///< These two are made of letters, digits, - and _, since files are named for them.
    std::string name;
    std::string title;
    std::vector<std::string> briefing;
    std::vector<std::string> debriefing;
    std::vector<Medal> medals; ///< Those on offer.
    std::vector<Step> steps;
    int clock_percent = 0; ///< The pace of the sun and of the batteries.
    std::uint32_t hero = 0;
    Pockets pockets;       ///< The hero's, which each checkpoint fills.
    bool has_camp = false; ///< Whether its pod is a home, where people build, unload and are tended.

    bool was_seen = false;
    bool did_harm = false;
    bool someone_fell = false;
    bool wants_checkpoint = false;
    std::optional<Tick> checkpoint; ///< The latest.
    std::optional<Tick> ended;
    std::string failure;

    /// How many ticks the clock has moved by then.
    [[nodiscard]] std::int64_t clock_ticks_by(Tick tick) const { return tick.number * clock_percent / 100; }
    [[nodiscard]] int seconds_by(Tick now) const {
        return int(std::min<std::int64_t>(ended.value_or(now).number / ticks_per_second, 1'000'000));
    }

    static void fields(auto& self, auto&& visit) {
        visit("campaign", self.campaign);
        visit("name", self.name);
        visit("title", self.title);
        visit("briefing", self.briefing);
        visit("debriefing", self.debriefing);
        visit("medals", self.medals);
        visit("steps", self.steps);
        visit("clock_percent", self.clock_percent);
        visit("hero", self.hero);
        visit("pockets", self.pockets);
        visit("has_camp", self.has_camp);
        visit("was_seen", self.was_seen);
        visit("did_harm", self.did_harm);
        visit("someone_fell", self.someone_fell);
        visit("wants_checkpoint", self.wants_checkpoint);
        visit("checkpoint", self.checkpoint);
        visit("ended", self.ended);
        visit("failure", self.failure);
    }
};

/// Whether it can name a campaign or a mission.
[[nodiscard]] inline bool is_plain_name(std::string_view name) {
    constexpr std::size_t longest = 40;
    return !name.empty() && name.size() <= longest &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

} // namespace colony
