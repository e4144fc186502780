#include "colony/files/content_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "colony/files/map_file.hpp"
#include "colony/files/toml_table.hpp"
#include "gloam/field/light.hpp"

namespace colony {

/// Defined by the build.
std::string_view embedded_content(std::string_view name);

namespace {

constexpr std::array<std::string_view, 3> layer_names{"ground", "feature", "object"};
constexpr std::array<std::string_view, 3> shape_names{"flat", "upright", "block"};

constexpr int max_sight_radius = 12;
constexpr int max_watts = 1'000'000;
constexpr int max_camp_reach = 64;
constexpr int max_settlers = 200'000;

std::string title_from(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = char(name[0] - 'a' + 'A');
    return name;
}

std::string read_new_name(const TomlValue& value, const TileKinds& kinds) {
    std::string name = value.text();
    // Names are printed in grids whose values are separated by spaces.
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        value.fail(fmt::format("must be made of a to z, 0 to 9 and _, not \"{}\"", name));
    }
    if (kinds.find(name)) value.fail(fmt::format("\"{}\" is defined twice", name));
    if (kinds.size() == TileKinds::limit) {
        value.fail(fmt::format("\"{}\" is past the limit of {} kinds", name, TileKinds::limit - 1));
    }
    return name;
}

char read_new_symbol(const TomlValue& value, const TileKinds& kinds) {
    const char32_t code = value.character();
    if (code <= U' ' || code > U'~') value.fail("must be a visible ASCII character");
    const char symbol = char(code);
    if (symbol == settler_mark || symbol == raider_mark) {
        value.fail(fmt::format("\"{}\" marks a creature in text maps", symbol));
    }
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        const TileKind& other = kinds[KindId(id)];
        if (other.symbol == symbol)
            value.fail(fmt::format("\"{}\" already stands for {}", symbol, other.name));
    }
    return symbol;
}

TileKind read_kind(const TomlTable& table, const TileKinds& kinds) {
    TileKind kind;
    kind.name = read_new_name(table["name"], kinds);
    kind.title = table.text_or_empty("title");
    if (kind.title.empty()) kind.title = title_from(kind.name);
    kind.about = table.text_or_empty("about");
    kind.layer = table["layer"].choice<BoardLayer>(layer_names);
    if (const auto symbol = table.find("symbol")) kind.symbol = read_new_symbol(*symbol, kinds);

    kind.blocks_movement = table.flag("blocks_movement");
    kind.blocks_sight = table.flag("blocks_sight");
    kind.bounds_map = table.flag("bounds_map");
    kind.spans = table.flag("spans");
    kind.opens = table.flag("opens");
    kind.height = table.integer_or_zero("height", 8);

    kind.glyph = table["glyph"].character();
    kind.ink = table["ink"].colour();
    if (const auto paper = table.find("paper")) kind.paper = paper->colour();
    kind.sprite = table["sprite"].text();
    kind.shadow = table.text_or_empty("shadow");
    kind.rim = table.text_or_empty("rim");
    if (const auto shape = table.find("shape")) kind.shape = shape->choice<Shape>(shape_names);
    kind.joins = table.flag("joins");
    kind.overlap = table.integer_or_zero("overlap", 255);

    const auto only_on = [&](BoardLayer layer, std::string_view key, bool used) {
        if (!used || kind.layer == layer) return;
        table[key].fail(fmt::format("needs layer = \"{}\"", layer_names[std::size_t(layer)]));
    };
    only_on(BoardLayer::ground, "rim", !kind.rim.empty());
    only_on(BoardLayer::ground, "overlap", kind.overlap != 0);
    only_on(BoardLayer::feature, "spans", kind.spans);
    only_on(BoardLayer::object, "bounds_map", kind.bounds_map);
    only_on(BoardLayer::object, "opens", kind.opens);
    for (const char* key : {"machine", "spawner", "cost", "yields", "health"}) {
        only_on(BoardLayer::object, key, table.find(key).has_value());
    }
    return kind;
}

MachineKind read_machine(const TomlTable& table) {
    MachineKind machine;
    machine.draws_watts = table.integer_or_zero("draws_watts", max_watts);
    machine.generates_watts = table.integer_or_zero("generates_watts", max_watts);
    machine.stores_watt_hours = table.integer_or_zero("stores_watt_hours", max_watts);
    if (table.find("light") || table.find("light_radius")) {
        machine.light = table["light"].colour();
        machine.light_radius = table["light_radius"].integer(0, Lamp::max_radius);
    }
    machine.beam_degrees = table.integer_or_zero("beam_degrees", 359);
    machine.beacon = table.flag("beacon");
    machine.night_only = table.flag("night_only");
    machine.senses_radius = table.integer_or_zero("senses_radius", Lamp::max_radius);
    if (machine.generates_watts > 0 && (machine.draws_watts > 0 || machine.night_only)) {
        table["generates_watts"].fail("cannot go with draws_watts or night_only");
    }
    return machine;
}

Items read_items(const std::optional<TomlValue>& value) {
    Items items;
    if (!value) return items;
    const TomlTable table = value->table();
    for (const Item item : all_items)
        items[item] = table.integer_or_zero(item_names[std::size_t(item)], 1000);
    return items;
}

SpawnerKind read_spawner(const TomlTable& table) {
    const SpawnerKind spawner{.produces = table["produces"].choice<Species>(species_names),
                              .every_hours = table["every_hours"].integer(1, 1000),
                              .starts_with = table.integer_or_zero("starts_with", 100),
                              .keeps = table["keeps"].integer(1, 100)};
    if (spawner.produces == Species::settler) table["produces"].fail("must be a kind of raider");
    return spawner;
}

KindId read_kind_name(const TomlValue& value, const TileKinds& kinds) {
    const std::optional<KindId> kind = kinds.find(value.text());
    if (!kind) value.fail(fmt::format("names \"{}\", which is not a kind of tile", value.text()));
    return *kind;
}

KindRules read_kind_rules(const TomlTable& table, const TileKinds& kinds) {
    KindRules rules;
    if (const auto serves = table.find("serves")) rules.serves = serves->choice<Need>(need_names);
    if (const auto fills = table.find("fills_percent")) {
        rules.fills_percent = fills->integer(1, 100);
        if (!rules.serves) fills->fail("needs the key serves beside it");
    }
    if (const auto machine = table.find("machine")) rules.machine = read_machine(machine->table());
    if (const auto spawner = table.find("spawner")) rules.spawner = read_spawner(spawner->table());
    rules.cover = table.flag("cover");
    rules.cost = read_items(table.find("cost"));
    rules.yields = read_items(table.find("yields"));
    rules.work_minutes = table.integer_or_zero("work_minutes", 24 * 60);
    rules.health = table.integer_or_zero("health", 100'000);
    if (const auto leaves = table.find("leaves")) {
        rules.leaves = read_kind_name(*leaves, kinds);
        if (kinds[rules.leaves].layer != BoardLayer::feature || kinds[rules.leaves].blocks_movement) {
            leaves->fail("must name a feature that can be walked on");
        }
    }
    return rules;
}

DayRules read_day(const TomlTable& table) {
    DayRules day;
    day.start = table["start"].time();
    day.sunrise = table["sunrise"].time();
    day.sunset = table["sunset"].time();
    if (day.sunset <= day.sunrise) table["sunset"].fail("must be later than sunrise");
    day.lamps_below_level = table["lamps_below_level"].integer(0, 256);
    for (const TomlValue& item : table["light"].list(1)) {
        const TomlTable key = item.table();
        const TimeOfDay at = key["at"].time();
        if (!day.light.empty() && at <= day.light.back().at)
            key["at"].fail("must be later than the one before");
        day.light.push_back({at, key["sky"].colour(), key["sun"].colour()});
    }
    return day;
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
    settlers.spotting_range = {ranges["dark"].integer(0, settlers.sight_radius),
                               ranges["dim"].integer(0, settlers.sight_radius),
                               ranges["lit"].integer(0, settlers.sight_radius)};
    for (std::size_t need = 0; need < need_names.size(); ++need) {
        settlers.needs[need] = read_need(table[need_names[need]].table());
    }
    settlers.names = read_words(table["names"]);
    settlers.professions = read_words(table["professions"]);
    return settlers;
}

std::vector<KindId> read_priorities(const TomlValue& list, const Content& content) {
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
            item.fail(fmt::format("names \"{}\", which is not a machine", item.text()));
        }
        priorities.push_back(kind);
    }
    for (std::size_t id = 1; id < content.kinds.size(); ++id) {
        if (!draws_power(KindId(id)) || listed(KindId(id))) continue;
        list.fail(fmt::format("must name \"{}\", which draws power", content.kinds[KindId(id)].name));
    }
    return priorities;
}

CampPiece read_piece(const TomlTable& table, const TileKinds& kinds) {
    const KindId kind = read_kind_name(table["kind"], kinds);
    if (kinds[kind].layer != BoardLayer::object) {
        table["kind"].fail(fmt::format("names \"{}\", which is not an object", kinds[kind].name));
    }
    return {kind, table["x"].integer(-max_camp_reach, max_camp_reach),
            table["y"].integer(-max_camp_reach, max_camp_reach)};
}

CampRules read_camp(const TomlTable& table, const Content& content) {
    CampRules camp;
    camp.settlers = table["settlers"].integer(0, max_settlers);
    camp.settlers_per_camp = table["settlers_per_camp"].integer(1, max_settlers);
    camp.charge_percent = table["charge_percent"].integer(0, 100);
    camp.surveyed_radius = table["surveyed_radius"].integer(0, max_map_side);
    camp.priorities = read_priorities(table["priorities"], content);
    for (const TomlValue& piece : table["pieces"].list()) {
        camp.pieces.push_back(read_piece(piece.table(), content.kinds));
    }
    camp.stock = read_items(table.find("stock"));
    camp.wrecks = table["wrecks"].integer(0, 100);
    camp.cell_watt_hours = table["cell_watt_hours"].integer(0, max_watts);
    return camp;
}

CreatureRules read_creature(const TomlTable& table) {
    CreatureRules creature{.health = table["health"].integer(1, 100'000),
                           .damage = table["damage"].integer(0, 100'000),
                           .blow_ticks = table["blow_ticks"].integer(1, 1000)};
    const TomlTable strides = table["stride_ticks"].table();
    for (std::size_t gait = 0; gait < gait_names.size(); ++gait) {
        creature.stride_ticks[gait] = strides[gait_names[gait]].integer(1, 80);
    }
    return creature;
}

StealthRules read_stealth(const TomlTable& table) {
    StealthRules stealth{table["cover_percent"].integer(0, 100), table["sneak_percent"].integer(0, 100)};
    const TomlTable radii = table["sound_radius"].table();
    for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
        stealth.sound_radius[sound] = radii[sound_names[sound]].integer(0, Lamp::max_radius);
    }
    return stealth;
}

RaiderRules read_raiders(const TomlTable& table, const TileKinds& kinds) {
    RaiderRules raiders{.nearest = table["nearest"].integer(1, 200)};
    raiders.farthest = table["farthest"].integer(raiders.nearest, 200);
    raiders.steals_watt_hours = table["steals_watt_hours"].integer(0, max_watts);
    raiders.pack = table["pack"].integer(1, 100);
    raiders.percent_faster_each_night = table.integer_or_zero("percent_faster_each_night", 1000);
    for (const TomlValue& piece : table["pieces"].list())
        raiders.pieces.push_back(read_piece(piece.table(), kinds));
    return raiders;
}

} // namespace

Content parse_content(std::string_view toml, std::string_view origin) {
    Content content;
    read_toml(toml, origin, [&](const TomlTable& root) {
        content.rules.emplace_back(); // For KindId::none.
        for (const TomlValue& tile : root["tile"].list(1)) {
            content.kinds.define(read_kind(tile.table(), content.kinds));
            content.rules.push_back(read_kind_rules(tile.table(), content.kinds));
        }
        content.day = read_day(root["day"].table());
        content.settlers = read_settlers(root["settlers"].table());
        const TomlTable creatures = root["creatures"].table();
        for (std::size_t species = 0; species < species_names.size(); ++species) {
            content.creatures[species] = read_creature(creatures[species_names[species]].table());
        }
        content.stealth = read_stealth(root["stealth"].table());
        content.camp = read_camp(root["camp"].table(), content);
        content.raiders = read_raiders(root["raiders"].table(), content.kinds);
        const TomlTable goal = root["goal"].table();
        content.goal = {goal["beacon_nights"].integer(1, 100),
                        goal["cordex_lasts_minutes"].integer(1, 100'000)};
    });
    content.source = toml;
    return content;
}

std::shared_ptr<const Content> standard_content() {
    static const auto content =
        std::make_shared<const Content>(parse_content(embedded_content("colony.toml"), "colony.toml"));
    return content;
}

} // namespace colony
