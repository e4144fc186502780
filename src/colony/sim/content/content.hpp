#pragma once

#include <array>
#include <map>
#include <memory>

#include "colony/sim/content/clock.hpp"
#include "colony/sim/content/creature_kind.hpp"
#include "colony/sim/content/difficulty.hpp"
#include "colony/sim/content/pieces.hpp"
#include "colony/sim/content/tuning.hpp"
#include "colony/sim/content/weather.hpp"
#include "colony/terrain/tile_kind.hpp"
#include "gloam/field/day.hpp"

namespace gloam {
struct SpriteSheet;
}

namespace colony {

enum class Need : std::uint8_t { sleep, food, water };

inline constexpr std::array<std::string_view, 3> need_names{"sleep", "food", "water"};

enum class Sound : std::uint8_t { footsteps, work, stone, fight, call, splash, flare, bell };
inline constexpr std::array<std::string_view, 8> sound_names{"footsteps", "work",   "stone", "fight",
                                                             "call",      "splash", "flare", "bell"};

/// What makes a kind of object a machine.
struct MachineKind {
    int draws_watts = 0;
    int generates_watts = 0; ///< With the sun at its highest.
    int stores_watt_hours = 0;
    Rgb light; ///< While it runs; black for none.
    int light_radius = 0;
    int beam_degrees = 0;   ///< With one, its light is aimed.
    int sweep_degrees = 0;  ///< A lookout swings its beam this far to each side.
    int glow_percent = 100; ///< How much of its light shows from afar.
    bool night_only = false;
    bool beacon = false;
    int senses_radius = 0;
};

/// What makes a kind of object one of a faction's buildings.
struct SpawnerKind {
    Species produces{};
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
    std::optional<Piece> piece;
    std::optional<FactionId> faction; ///< Whose building it is.
    std::optional<Item> needs;        ///< It can be built only while this is in stock.
    bool cover = false;
    bool roofed = false;
    bool fordable = false;
    bool stays_open = false; ///< A door that only a careful hand shuts.
    bool trips = false;      ///< It sends up a flare when a raider comes near.
    bool heals = false;      ///< Wounds mend faster in a colony that has one.
    bool buildable = false;
    Items cost;                   ///< To build it, which may be nothing.
    Items yields;                 ///< With any, it can be gathered.
    bool is_wreck = false;        ///< It yields salvage.
    int work_minutes = 0;         ///< To build it or to gather it.
    int health = 0;               ///< With any, it can be broken once it has an owner.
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

/// What a profession is good at. The first three are in Skill's order.
enum class Talent : std::uint8_t { sneaking, fighting, working, healing };
inline constexpr std::array<std::string_view, 4> talent_names{"sneaking", "fighting", "working", "healing"};

struct SettlerRules {
    Species species{}; ///< The first kind of creature.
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
    std::vector<std::array<int, talent_names.size()>> talents; ///< Levels, by profession and Talent.

    [[nodiscard]] int level_of(Talent talent, std::uint32_t settler_number) const {
        return talents[settler_number % talents.size()][std::size_t(talent)];
    }
};

struct StealthRules {
    int cover_percent = 100; ///< What is left of a spotting range.
    int sneak_percent = 100;
    std::array<int, sound_names.size()> sound_radius{};
    Rgb lantern_light;
    Rgb flare_light;
    Rgb part_light;
};

/// One thing that stands near the pod when a game starts.
struct CampPiece {
    KindId kind = KindId::none;
    int x = 0; ///< From the pod. It takes the nearest free tile.
    int y = 0;
    bool or_fort =
        false; ///< The raiders' camp gives way to a fort, where there is room, if any piece says so.
};

enum class Stance : std::uint8_t { hostile, peaceful };
inline constexpr std::array<std::string_view, 2> stance_names{"hostile", "peaceful"};

struct CampRules {
    KindId pod = KindId::none;
    KindId wreck = KindId::none;
    Stance rivals{};           ///< Between colonies.
    int settlers = 0;          ///< Unless the player asks for another number.
    int settlers_per_camp = 1; ///< A larger colony gets more camps.
    int charge_percent = 0;
    int surveyed_radius = 0;        ///< Remembered from the way down.
    std::vector<KindId> priorities; ///< The last is shed first. Holds every kind that draws power.
    std::vector<CampPiece> pieces;
    Items stock;
    int wrecks = 0;          ///< Strewn round the pod.
    int cell_watt_hours = 0; ///< What one item of fuel gives.
};

/// A side that is not a colony, and that plays itself.
struct FactionRules {
    static constexpr std::size_t limit = 8;

    std::string name;
    bool spares_colonies = false;
    std::vector<FactionId> at_peace_with;
    int nearest = 0; ///< A map with no room for a camp this many tiles from the pod gets none.
    int farthest = 0;
    bool across_water = true;  ///< Where its camp would rather be.
    int steals_watt_hours = 0; ///< By one thief in one night.
    int pack = 1; ///< Those that muster wait until they are this many, and one more for each assault.
    int percent_faster_each_night = 0;
    std::vector<CampPiece> pieces;
};

struct GoalRules {
    int beacon_nights = 1;
    int cordex_lasts_minutes = 1;
};

/// Something that a colony must do to win. It asks for one of three things.
struct Objective {
    static constexpr std::size_t limit = 8;

    std::string name;
    std::string title;
    std::string done;   ///< For the log.
    std::string ending; ///< For the last screen.
    bool charges_beacon = false;
    Items collect; ///< To have in stock.
    int survive_nights = 0;
};

/// The bytes of the files that content names, by those names.
using ContentFiles = std::map<std::string, std::string>;

/// The row of a table that has this name.
template <class Id, class Row>
[[nodiscard]] std::optional<Id> find_named(const std::vector<Row>& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Row::name);
    return found == table.end() ? std::nullopt : std::optional(Id(found - table.begin()));
}

/// Every table and number that the rules read.
struct Content {
    TileKinds kinds;
    std::vector<KindRules> rules; ///< One for each of `kinds`.
    DayRules day;
    WeatherRules weather;
    SettlerRules settlers;
    std::vector<ItemKind> items;
    std::vector<CreatureKind> creatures;
    StealthRules stealth;
    CampRules camp;
    std::vector<FactionRules> factions; ///< The raiders are the first.
    GoalRules goal;
    std::vector<Objective> objectives;
    Tuning tuning;
    std::array<DifficultyRules, difficulty_names.size()> difficulties;
    std::optional<Item> part; ///< The first item with that flag.
    /// Pictures of its own. The rules never read them.
    std::vector<std::shared_ptr<const SpriteSheet>> sheets;
    ContentFiles files;
    std::string source; ///< The file that it was read from, which saves carry.

    [[nodiscard]] const KindRules& rules_of(KindId kind) const { return rules[std::size_t(kind)]; }
    [[nodiscard]] const CreatureKind& rules_of(Species species) const {
        return creatures[std::size_t(species)];
    }
    [[nodiscard]] const NeedRules& rules_of(Need need) const { return settlers.needs[std::size_t(need)]; }
    [[nodiscard]] const ItemKind& rules_of(Item item) const { return items[std::size_t(item)]; }
    [[nodiscard]] const FactionRules& rules_of(FactionId faction) const {
        return factions[std::size_t(faction)];
    }

    /// Calls `visit(item)` for each kind of item, from the least valuable.
    void each_item(auto&& visit) const {
        for (std::size_t item = 0; item < items.size(); ++item) visit(Item(item));
    }
    /// Those of some items that have a flag, such as `&ItemKind::fuel`.
    [[nodiscard]] Items only(bool ItemKind::*flag, const Items& among) const {
        Items kept;
        each_item([&](Item item) { kept[item] = rules_of(item).*flag ? among[item] : 0; });
        return kept;
    }
    [[nodiscard]] int salvage_in(const Items& some) const { return only(&ItemKind::salvage, some).total(); }
    [[nodiscard]] int fuel_in(const Items& some) const { return only(&ItemKind::fuel, some).total(); }
    [[nodiscard]] bool is_wreck(KindId kind) const { return rules_of(kind).is_wreck; }
    [[nodiscard]] bool has_part(const Items& some) const { return part && some[*part] > 0; }

    [[nodiscard]] std::vector<KindId> kinds_for(Piece piece) const {
        std::vector<KindId> found;
        for (std::size_t kind = 1; kind < rules.size(); ++kind) {
            if (rules[kind].piece == piece) found.push_back(KindId(kind));
        }
        return found;
    }

    /// The raiders' first kind of creature with a trait.
    [[nodiscard]] std::optional<Species> raider_that(Trait trait) const {
        for (std::size_t id = 0; id < creatures.size(); ++id) {
            if (creatures[id].faction == FactionId{} && creatures[id].has(trait)) return Species(id);
        }
        return std::nullopt;
    }
};

} // namespace colony
