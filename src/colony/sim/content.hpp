#pragma once

#include <array>

#include "colony/sim/clock.hpp"
#include "colony/sim/items.hpp"
#include "colony/terrain/tile_kind.hpp"
#include "gloam/field/day.hpp"

namespace colony {

enum class Need : std::uint8_t { sleep, food, water };

inline constexpr std::array<std::string_view, 3> need_names{"sleep", "food", "water"};

enum class Species : std::uint8_t { settler, sentry, prowler, brute };
inline constexpr std::array<std::string_view, 4> species_names{"settler", "sentry", "prowler", "brute"};

enum class Gait : std::uint8_t { walk, run, sneak };
inline constexpr std::array<std::string_view, 3> gait_names{"walk", "run", "sneak"};

enum class Sound : std::uint8_t { footsteps, work, stone, fight, call };
inline constexpr std::array<std::string_view, 5> sound_names{"footsteps", "work", "stone", "fight", "call"};

/// What makes a kind of object a machine.
struct MachineKind {
    int draws_watts = 0;
    int generates_watts = 0; ///< With the sun at its highest.
    int stores_watt_hours = 0;
    Rgb light; ///< While it runs; black for none.
    int light_radius = 0;
    int beam_degrees = 0; ///< With one, its light is aimed.
    bool night_only = false;
    bool beacon = false;
    int senses_radius = 0;
};

/// What makes a kind of object one of the raiders' buildings.
struct SpawnerKind {
    Species produces = Species::sentry;
    int every_hours = 1; ///< While the colony is dark; sooner as it brightens.
    int starts_with = 0;
    int keeps = 0; ///< The most that it has alive at once.
};

/// What a kind of tile does in the game, beyond standing in the way.
struct KindRules {
    std::optional<Need> serves;
    int fills_percent = 100; ///< How far one visit meets that need.
    std::optional<MachineKind> machine;
    std::optional<SpawnerKind> spawner;
    bool cover = false;
    bool buildable = false;
    Items cost;                   ///< To build it, which may be nothing.
    Items yields;                 ///< With any, it can be gathered.
    int work_minutes = 0;         ///< To build it or to gather it.
    int health = 0;               ///< With any, it can be broken once it is the colony's or the raiders'.
    KindId leaves = KindId::none; ///< The feature that stays where it was gathered or broken.
};

struct DayRules {
    TimeOfDay start;
    TimeOfDay sunrise;
    TimeOfDay sunset;          ///< Later than sunrise.
    int lamps_below_level = 0; ///< Night-only machines run while sky and sun together are darker than this.
    std::vector<DayKey> light; ///< At least one, in order of time.
};

struct NeedRules {
    int lasts_hours = 1;    ///< From fully met to nothing.
    int urgent_percent = 0; ///< A settler sees to it below this.
    int takes_minutes = 1;  ///< To meet it from nothing.
};

struct SettlerRules {
    int sight_radius = 0;
    int cone_degrees = 0;
    int stroll_radius = 0;
    int carries = 1;
    int pebbles = 0;
    int throw_range = 0;
    Rgb torch_light;
    int torch_radius = 0;
    std::array<int, 3> spotting_range{}; ///< By the Band of the target's light.
    std::array<NeedRules, 3> needs{};    ///< By Need.
    std::vector<std::string> names;      ///< At least one of each.
    std::vector<std::string> professions;
};

struct CreatureRules {
    int health = 1;
    int damage = 0;
    int blow_ticks = 1;
    std::array<int, 3> stride_ticks{}; ///< By Gait, for one tile straight.
};

struct StealthRules {
    int cover_percent = 100; ///< What is left of a spotting range.
    int sneak_percent = 100;
    std::array<int, 5> sound_radius{}; ///< By Sound.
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
    Items stock;
    int wrecks = 0; ///< Strewn round the pod.
    int cell_watt_hours = 0;
};

struct RaiderRules {
    int nearest = 0; ///< A map with no room for a camp this many tiles from the pod gets none.
    int farthest = 0;
    int steals_watt_hours = 0; ///< By one prowler in one night.
    int pack = 1;              ///< Brutes wait until they are this many, and one more for each attack so far.
    int percent_faster_each_night = 0;
    std::vector<CampPiece> pieces;
};

struct GoalRules {
    int beacon_nights = 1;
    int cordex_lasts_minutes = 1;
};

/// Every table and number that the rules read.
struct Content {
    TileKinds kinds;
    std::vector<KindRules> rules; ///< One for each of `kinds`.
    DayRules day;
    SettlerRules settlers;
    std::array<CreatureRules, species_names.size()> creatures;
    StealthRules stealth;
    CampRules camp;
    RaiderRules raiders;
    GoalRules goal;
    std::string source; ///< The file that it was read from, which saves carry.

    [[nodiscard]] const KindRules& rules_of(KindId kind) const { return rules[std::size_t(kind)]; }
    [[nodiscard]] const CreatureRules& rules_of(Species species) const {
        return creatures[std::size_t(species)];
    }
    [[nodiscard]] const NeedRules& rules_of(Need need) const { return settlers.needs[std::size_t(need)]; }
};

} // namespace colony
