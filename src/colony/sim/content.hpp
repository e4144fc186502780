#pragma once

#include <array>

#include "colony/sim/clock.hpp"
#include "colony/terrain/tile_kind.hpp"

namespace colony {

enum class Need : std::uint8_t { sleep, food, water };

inline constexpr std::array<std::string_view, 3> need_names{"sleep", "food", "water"};

/// What makes a kind of object a machine.
struct MachineKind {
    int draws_watts = 0;
    int generates_watts = 0; ///< With the sun at its highest.
    int stores_watt_hours = 0;
    Rgb light; ///< While it runs; black for none.
    int light_radius = 0;
    bool night_only = false;
    int senses_radius = 0;
};

/// What a kind of tile does in the game, beyond standing in the way.
struct KindRules {
    std::optional<Need> serves;
    int fills_percent = 100; ///< How far one visit meets that need.
    std::optional<MachineKind> machine;
};

/// The light at one time of day. Between two of these it blends evenly.
struct DaylightKey {
    TimeOfDay at;
    Rgb sky;
    Rgb sun;
};

struct DayRules {
    TimeOfDay start;
    TimeOfDay sunrise;
    TimeOfDay sunset;          ///< Later than sunrise.
    int lamps_below_level = 0; ///< Night-only machines run while sky and sun together are darker than this.
    std::vector<DaylightKey> light; ///< At least one, in order of time.
};

struct NeedRules {
    int lasts_hours = 1;    ///< From fully met to nothing.
    int urgent_percent = 0; ///< A settler sees to it below this.
    int takes_minutes = 1;  ///< To meet it from nothing.
};

struct SettlerRules {
    int sight_radius = 0;
    int cone_degrees = 0;
    int stride_ticks = 1; ///< To walk one tile straight.
    int stroll_radius = 0;
    std::array<int, 3> spotting_range{}; ///< By the Band of the target's light.
    std::array<NeedRules, 3> needs{};    ///< By Need.
    std::vector<std::string> names;      ///< At least one of each.
    std::vector<std::string> professions;
};

/// One thing that stands near the pod when a game starts.
struct CampPiece {
    KindId kind = KindId::none;
    int x = 0; ///< From the pod. It takes the nearest free tile.
    int y = 0;
};

struct CampRules {
    int settlers = 0;          ///< Unless the player asks for another number.
    int settlers_per_camp = 1; ///< A larger colony gets more camps.
    int charge_percent = 0;
    int surveyed_radius = 0;        ///< Remembered from the way down.
    std::vector<KindId> priorities; ///< The last is shed first. Holds every kind that draws power.
    std::vector<CampPiece> pieces;
};

/// Every table and number that the rules read.
struct Content {
    TileKinds kinds;
    std::vector<KindRules> rules; ///< One for each of `kinds`.
    DayRules day;
    SettlerRules settlers;
    CampRules camp;

    [[nodiscard]] const KindRules& rules_of(KindId kind) const { return rules[std::size_t(kind)]; }
    [[nodiscard]] const NeedRules& rules_of(Need need) const { return settlers.needs[std::size_t(need)]; }
};

} // namespace colony
