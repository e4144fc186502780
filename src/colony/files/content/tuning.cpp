#include "colony/files/content/tuning.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "colony/files/content/numbers.hpp"
#include "colony/files/content/tables.hpp"
#include "colony/files/content/tiles.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/terrain/board.hpp"
#include "gloam/field/light.hpp"

namespace colony {
namespace {

constexpr int max_sight_radius = 12;
constexpr int max_camp_reach = 64;
constexpr int max_settlers = 200'000;
constexpr std::size_t max_pieces = 100;

DayRules read_day(const TomlTable& table) {
    DayRules day;
    day.start = table["start"].time();
    day.sunrise = table["sunrise"].time();
    day.sunset = table["sunset"].time();
    if (day.sunset <= day.sunrise) table["sunset"].fail("must be later than sunrise", {table["sunrise"]});
    day.lamps_below_level = table["lamps_below_level"].integer(0, 256);
    for (const TomlValue& item : table["light"].list(1)) {
        const TomlTable key = item.table();
        const TimeOfDay at = key["at"].time();
        if (!day.light.empty() && at.ticks <= day.light.back().at_ticks)
            key["at"].fail("must be later than the one before");
        day.light.push_back({at.ticks, key["sky"].colour(), key["sun"].colour()});
    }
    return day;
}

WeatherRules::Spell read_spell(const TomlTable& table) {
    const auto percent = [&](std::string_view key) { return table[key].integer(0, 100); };
    return {
        {percent("sky_percent"), percent("sun_percent"), percent("solar_percent"), percent("noise_percent"),
         table["sight_radius"].integer(2, max_sight_radius), percent("rain_percent"), percent("fog_percent")},
        table["odds"].integer(0, 1000),
        table["lightning_seconds"].integer(0, 3600)};
}

WeatherRules read_weather(const TomlTable& table) {
    /// Flashes any closer together could harm someone who is sensitive to them.
    constexpr int least_lightning_seconds = 4;
    WeatherRules rules{.spell_hours = table["spell_hours"].integer(1, 1000),
                       .change_minutes = table["change_minutes"].integer(1, 60),
                       .calm_spells = table["calm_spells"].integer(0, 1000),
                       .moon_nights = table["moon_nights"].integer(2, 100),
                       .moonlight = table["moonlight"].colour(),
                       .flash = table["flash"].colour(),
                       .flash_ticks = table["flash_ticks"].integer(1, ticks_per_second)};
    for (std::size_t weather = 0; weather < weather_names.size(); ++weather) {
        const TomlTable spell = table[weather_names[weather]].table();
        const int seconds = (rules.spells[weather] = read_spell(spell)).lightning_seconds;
        if (seconds > 0 && seconds < least_lightning_seconds)
            spell["lightning_seconds"].fail(
                fmt::format("must be 0, or at least {}", least_lightning_seconds));
    }
    if (std::ranges::all_of(rules.spells, [](const WeatherRules::Spell& spell) { return spell.odds == 0; }))
        table["clear"].table()["odds"].fail("must be above 0 if no other weather's is");
    return rules;
}

NeedRules read_need(const TomlTable& table) {
    return {.lasts_hours = table["lasts_hours"].integer(1, 1000),
            .urgent_percent = table["urgent_percent"].integer(0, 100),
            .takes_minutes = table["takes_minutes"].integer(1, 24 * 60)};
}

std::vector<std::string> read_words(const TomlValue& list) {
    std::vector<std::string> words;
    for (const TomlValue& word : list.list(1)) words.push_back(word.text());
    return words;
}

/// A row for a profession that nobody has is no mistake, since a file may replace the professions alone.
void read_talents(const TomlValue& list, SettlerRules& settlers) {
    constexpr int most_levels = 5;
    settlers.talents.resize(settlers.professions.size());
    for (const TomlValue& row : list.list()) {
        const TomlTable table = row.table();
        const std::string profession = table["profession"].text();
        std::array<int, talent_names.size()> levels{};
        for (std::size_t talent = 0; talent < levels.size(); ++talent)
            levels[talent] = table.integer_or_zero(talent_names[talent], most_levels);
        for (std::size_t i = 0; i < settlers.professions.size(); ++i) {
            if (is_keyword(settlers.professions[i], profession)) settlers.talents[i] = levels;
        }
    }
}

DifficultyRules read_difficulty(const TomlTable& table) {
    const auto percent = [&](std::string_view key) { return table[key].integer(1, 1000); };
    return {percent("raid_percent"), percent("search_percent"), percent("suspicion_percent"),
            table["guards"].integer(0, 100), percent("score_percent")};
}

SettlerRules read_settlers(const TomlTable& table) {
    SettlerRules settlers;
    settlers.sight_radius = table["sight_radius"].integer(1, max_sight_radius);
    settlers.cone_degrees = table["cone_degrees"].integer(1, 360);
    settlers.carries = table["carries"].integer(1, 1000);
    settlers.pebbles = table["pebbles"].integer(0, 100);
    settlers.throw_range = table["throw_range"].integer(1, max_sight_radius);
    settlers.torch_light = table["torch_light"].colour();
    settlers.torch_radius = table["torch_radius"].integer(0, max_sight_radius);
    settlers.stroll_radius = table["stroll_radius"].integer(1, max_camp_reach);
    const TomlTable ranges = table["spotting_range"].table();
    const auto range_in = [&](std::string_view band) {
        const int range = ranges[band].integer(0, max_sight_radius);
        if (range <= settlers.sight_radius) return range;
        ranges[band].fail(fmt::format("is {}, which is more than sight_radius", range),
                          {table["sight_radius"]});
    };
    settlers.spotting_range = {range_in("dark"), range_in("dim"), range_in("lit")};
    for (std::size_t need = 0; need < need_names.size(); ++need) {
        settlers.needs[need] = read_need(table[need_names[need]].table());
    }
    settlers.names = read_words(table["names"]);
    settlers.professions = read_words(table["professions"]);
    read_talents(table["talents"], settlers);
    return settlers;
}

std::vector<KindId> read_priorities(const TomlValue& list, std::span<const TomlTable> kind_tables,
                                    const Content& content) {
    std::vector<KindId> priorities;
    const auto listed = [&](KindId kind) { return std::ranges::find(priorities, kind) != priorities.end(); };
    const auto draws_power = [&](KindId kind) {
        const std::optional<MachineKind>& machine = content.rules_of(kind).machine;
        return machine && machine->draws_watts > 0;
    };
    for (const TomlValue& item : list.list()) {
        const KindId kind = read_kind_name(item, content.kinds);
        if (listed(kind)) item.fail(fmt::format("names \"{}\" twice", item.text()));
        if (!content.rules_of(kind).machine) {
            item.fail(fmt::format("names \"{}\", which is not a machine", item.text()),
                      {kind_tables[std::size_t(kind) - 1].find("machine")});
        }
        priorities.push_back(kind);
    }
    for (std::size_t id = 1; id < content.kinds.size(); ++id) {
        if (draws_power(KindId(id)) && !listed(KindId(id))) priorities.push_back(KindId(id));
    }
    return priorities;
}

KindId read_object_name(const TomlValue& value, const TileKinds& kinds) {
    const KindId kind = read_kind_name(value, kinds);
    if (kinds[kind].layer != BoardLayer::object)
        value.fail(fmt::format("names \"{}\", which is not an object", kinds[kind].name));
    return kind;
}

CampPiece read_piece(const TomlTable& table, const TileKinds& kinds) {
    const KindId kind = read_object_name(table["kind"], kinds);
    return {kind, table["x"].integer(-max_camp_reach, max_camp_reach),
            table["y"].integer(-max_camp_reach, max_camp_reach), table.flag("or_fort")};
}

std::vector<CampPiece> read_pieces(const TomlValue& list, const TileKinds& kinds) {
    std::vector<CampPiece> pieces;
    for (const TomlValue& piece : list.list()) pieces.push_back(read_piece(piece.table(), kinds));
    if (pieces.size() > max_pieces) list.fail(fmt::format("must list at most {}", max_pieces));
    return pieces;
}

CampRules read_camp(const TomlTable& table, std::span<const TomlTable> kind_tables, const Content& content) {
    CampRules camp;
    camp.settlers = table["settlers"].integer(0, max_settlers);
    camp.settlers_per_camp = table["settlers_per_camp"].integer(1, max_settlers);
    camp.charge_percent = table["charge_percent"].integer(0, 100);
    camp.surveyed_radius = table["surveyed_radius"].integer(0, max_map_side);
    camp.priorities = read_priorities(table["priorities"], kind_tables, content);
    camp.pieces = read_pieces(table["pieces"], content.kinds);
    camp.stock = read_items(table.unless_off("stock"), content);
    camp.pod = read_object_name(table["pod"], content.kinds);
    camp.wreck = read_object_name(table["wreck"], content.kinds);
    camp.rivals = table["rivals"].choice<Stance>(stance_names);
    camp.wrecks = table["wrecks"].integer(0, 100);
    camp.cell_watt_hours = table["cell_watt_hours"].integer(0, max_watts);
    return camp;
}

StealthRules read_stealth(const TomlTable& table) {
    StealthRules stealth{table["cover_percent"].integer(0, 100), table["sneak_percent"].integer(0, 100)};
    const TomlTable radii = table["sound_radius"].table();
    for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
        stealth.sound_radius[sound] = radii[sound_names[sound]].integer(0, Lamp::max_radius);
    }
    stealth.lantern_light = table["lantern_light"].colour();
    stealth.flare_light = table["flare_light"].colour();
    stealth.part_light = table["part_light"].colour();
    return stealth;
}

/// A faction takes from `raiders` what it leaves out, but for its pieces.
void read_faction_camp(const TomlTable& table, const TomlTable& raiders, const TileKinds& kinds,
                       FactionRules& faction) {
    const auto value_of = [&](std::string_view key) { return table.find(key).value_or(raiders[key]); };
    faction.nearest = value_of("nearest").integer(1, 200);
    faction.farthest = value_of("farthest").integer(1, 200);
    if (faction.farthest < faction.nearest)
        value_of("farthest")
            .fail(fmt::format("is {}, which is less than nearest", faction.farthest), {value_of("nearest")});
    faction.steals_watt_hours = value_of("steals_watt_hours").integer(0, max_watts);
    faction.across_water = value_of("across_water").boolean();
    faction.pack = value_of("pack").integer(1, 100);
    faction.percent_faster_each_night = (table.find("percent_faster_each_night") ? table : raiders)
                                            .integer_or_zero("percent_faster_each_night", 1000);
    if (const auto pieces = table.find("pieces")) faction.pieces = read_pieces(*pieces, kinds);
}

} // namespace

void read_tuning(const TomlTable& root, std::span<const TomlTable> kind_tables, Content& content) {
    content.day = read_day(root["day"].table());
    content.weather = read_weather(root["weather"].table());
    content.settlers = read_settlers(root["settlers"].table());
    content.stealth = read_stealth(root["stealth"].table());
    content.camp = read_camp(root["camp"].table(), kind_tables, content);
    const std::vector<TomlTable> factions = faction_tables(root);
    for (std::size_t i = 0; i < factions.size(); ++i)
        read_faction_camp(factions[i], factions.front(), content.kinds, content.factions[i]);
    content.tuning = read_numbers(root);
    for (std::size_t i = 0; i < difficulty_names.size(); ++i)
        content.difficulties[i] = read_difficulty(root["difficulty"].table()[difficulty_names[i]].table());
    const TomlTable goal = root["goal"].table();
    content.goal = {goal["beacon_nights"].integer(1, 100), goal["cordex_lasts_minutes"].integer(1, 100'000)};
}

} // namespace colony
