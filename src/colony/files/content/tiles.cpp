#include "colony/files/content/tiles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "colony/files/maps/map_file.hpp"
#include "gloam/field/light.hpp"

namespace colony {
namespace {

constexpr std::array<std::string_view, 3> shape_names{"flat", "upright", "block"};

std::string read_new_name(const TomlValue& value, const TileKinds& kinds) {
    std::string name = value.identifier();
    if (kinds.find(name)) value.fail(fmt::format("\"{}\" is defined twice", name));
    if (kinds.size() == TileKinds::limit) {
        value.fail(fmt::format("\"{}\" is past the limit of {} kinds", name, TileKinds::limit - 1));
    }
    return name;
}

char read_new_symbol(const TomlValue& value, const TileKinds& kinds, std::span<const TomlTable> earlier) {
    const char32_t code = value.character();
    if (code <= U' ' || code > U'~') value.fail("must be a visible ASCII character");
    const char symbol = char(code);
    if (symbol == settler_mark || symbol == raider_mark) {
        value.fail(fmt::format("\"{}\" marks a creature in text maps", symbol));
    }
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        const TileKind& other = kinds[KindId(id)];
        if (other.symbol != symbol) continue;
        value.fail(fmt::format("\"{}\" already stands for {}", symbol, other.name),
                   {earlier[id - 1]["symbol"]});
    }
    return symbol;
}

TileKind read_kind(const TomlTable& table, const TileKinds& kinds, std::span<const TomlTable> earlier) {
    TileKind kind;
    kind.name = read_new_name(table["name"], kinds);
    kind.title = read_title(table);
    kind.about = table.text_or_empty("about");
    kind.layer = table["layer"].choice<BoardLayer>(layer_names);
    if (const auto symbol = table.unless_off("symbol"))
        kind.symbol = read_new_symbol(*symbol, kinds, earlier);

    kind.blocks_movement = table.flag("blocks_movement");
    kind.blocks_sight = table.flag("blocks_sight");
    kind.bounds_map = table.flag("bounds_map");
    kind.spans = table.flag("spans");
    kind.opens = table.flag("opens");
    kind.height = table.integer_or_zero("height", 8);
    kind.tapers = table.flag("tapers");

    kind.glyph = table["glyph"].character();
    kind.ink = table["ink"].colour();
    if (const auto paper = table.unless_off("paper")) kind.paper = paper->colour();
    kind.sprite = table.text_or_empty("sprite");
    kind.shadow = table.text_or_empty("shadow");
    kind.rim = table.text_or_empty("rim");
    if (const auto shape = table.unless_off("shape")) kind.shape = shape->choice<Shape>(shape_names);
    kind.joins = table.flag("joins");
    kind.overlap = table.integer_or_zero("overlap", 255);

    const auto only_on = [&](BoardLayer layer, std::string_view key, bool used) {
        if (!used || kind.layer == layer) return;
        table[key].fail(fmt::format("needs layer = \"{}\"", layer_names[std::size_t(layer)]),
                        {table["layer"]});
    };
    only_on(BoardLayer::ground, "rim", !kind.rim.empty());
    only_on(BoardLayer::ground, "overlap", kind.overlap != 0);
    for (const char* key : {"roofed", "fordable"}) only_on(BoardLayer::ground, key, table.flag(key));
    only_on(BoardLayer::feature, "spans", kind.spans);
    only_on(BoardLayer::object, "bounds_map", kind.bounds_map);
    only_on(BoardLayer::object, "opens", kind.opens);
    for (const char* key :
         {"machine", "spawner", "cost", "yields", "health", "faction", "stays_open", "trips", "heals"}) {
        only_on(BoardLayer::object, key, table.unless_off(key).has_value());
    }
    return kind;
}

MachineKind read_machine(const TomlTable& table) {
    MachineKind machine;
    machine.draws_watts = table.integer_or_zero("draws_watts", max_watts);
    machine.generates_watts = table.integer_or_zero("generates_watts", max_watts);
    machine.stores_watt_hours = table.integer_or_zero("stores_watt_hours", max_watts);
    if (table.unless_off("light")) {
        machine.light = table["light"].colour();
        machine.light_radius = table["light_radius"].integer(0, Lamp::max_radius);
    } else if (const auto radius = table.unless_off("light_radius")) {
        radius->fail("needs the key light beside it", {table.find("light")});
    }
    machine.beam_degrees = table.integer_or_zero("beam_degrees", 359);
    machine.sweep_degrees = table.integer_or_zero("sweep_degrees", 180);
    if (const auto glow = table.unless_off("glow_percent")) machine.glow_percent = glow->integer(0, 100);
    machine.beacon = table.flag("beacon");
    machine.night_only = table.flag("night_only");
    machine.senses_radius = table.integer_or_zero("senses_radius", Lamp::max_radius);
    if (machine.generates_watts > 0 && (machine.draws_watts > 0 || machine.night_only)) {
        table["generates_watts"].fail("cannot go with draws_watts or night_only",
                                      {table[machine.draws_watts > 0 ? "draws_watts" : "night_only"]});
    }
    return machine;
}

SpawnerKind read_spawner(const TomlTable& table, const Content& content) {
    const SpawnerKind spawner{.produces = read_row<Species>(table["produces"], content.creatures),
                              .every_hours = table["every_hours"].integer(1, 1000),
                              .starts_with = table.integer_or_zero("starts_with", 100),
                              .keeps = table["keeps"].integer(1, 100)};
    if (!content.rules_of(spawner.produces).faction) table["produces"].fail("must be a kind of raider");
    return spawner;
}

BoardLayer layer_for(Piece piece) {
    return piece <= Piece::floor    ? BoardLayer::ground
           : piece <= Piece::rubble ? BoardLayer::feature
                                    : BoardLayer::object;
}

/// What a kind is to forts, ruins and raiders.
void read_uses(const TomlTable& table, const Content& content, KindRules& rules) {
    if (const auto piece = table.unless_off("piece")) {
        rules.piece = piece->choice<Piece>(piece_names);
        const BoardLayer layer = layer_for(*rules.piece);
        if (table["layer"].choice<BoardLayer>(layer_names) != layer)
            piece->fail(fmt::format("needs layer = \"{}\"", layer_names[std::size_t(layer)]),
                        {table["layer"]});
    }
    if (const auto faction = table.unless_off("faction"))
        rules.faction = read_row<FactionId>(*faction, content.factions);
    if (const auto item = table.unless_off("needs")) rules.needs = read_row<Item>(*item, content.items);
    if (rules.faction && table.unless_off("cost"))
        table["cost"].fail("cannot go with faction", {table["faction"]});
    rules.roofed = table.flag("roofed");
    rules.fordable = table.flag("fordable");
    rules.stays_open = table.flag("stays_open");
    rules.trips = table.flag("trips");
    rules.heals = table.flag("heals");
}

KindRules read_kind_rules(const TomlTable& table, const Content& content) {
    KindRules rules;
    if (const auto serves = table.unless_off("serves")) rules.serves = serves->choice<Need>(need_names);
    if (const auto fills = table.unless_off("fills_percent")) {
        rules.fills_percent = fills->integer(1, 100);
        if (!rules.serves) fills->fail("needs the key serves beside it", {table.find("serves")});
    }
    if (const auto machine = table.unless_off("machine")) rules.machine = read_machine(machine->table());
    if (const auto spawner = table.unless_off("spawner"))
        rules.spawner = read_spawner(spawner->table(), content);
    read_uses(table, content, rules);
    rules.cover = table.flag("cover");
    rules.buildable = table.unless_off("cost").has_value();
    rules.cost = read_items(table.unless_off("cost"), content);
    rules.yields = read_items(table.unless_off("yields"), content);
    rules.is_wreck = content.salvage_in(rules.yields) > 0;
    rules.work_minutes = table.integer_or_zero("work_minutes", 24 * 60);
    rules.health = table.integer_or_zero("health", 100'000);
    if (rules.heals && rules.health == 0)
        table["heals"].fail("needs the key health beside it", {table.find("health")});
    // A tile has one state, which says whether it is open, or running, or how full.
    if (rules.machine && table.flag("opens"))
        table["opens"].fail("cannot go with machine", {table["machine"]});
    if (rules.machine && rules.machine->stores_watt_hours > 0 && rules.serves) {
        table["serves"].fail("cannot go with machine.stores_watt_hours",
                             {table["machine"].table()["stores_watt_hours"]});
    }
    return rules;
}

KindId read_leaves(const TomlTable& table, const TileKinds& kinds, std::span<const TomlTable> all) {
    const std::optional<TomlValue> leaves = table.unless_off("leaves");
    if (!leaves) return KindId::none;
    const KindId id = read_kind_name(*leaves, kinds);
    if (kinds[id].layer != BoardLayer::feature || kinds[id].blocks_movement) {
        leaves->fail(fmt::format("must name a feature that can be walked on, not \"{}\"", kinds[id].name),
                     {all[std::size_t(id) - 1].find("blocks_movement")});
    }
    return id;
}

} // namespace

std::vector<TomlTable> read_kinds(const TomlValue& list, Content& content) {
    std::vector<TomlTable> tables;
    content.rules.emplace_back(); // For KindId::none.
    for (const TomlValue& item : list.list(1)) {
        const TomlTable table = item.table();
        content.kinds.define(read_kind(table, content.kinds, tables));
        content.rules.push_back(read_kind_rules(table, content));
        tables.push_back(table);
    }
    for (std::size_t i = 0; i < tables.size(); ++i)
        content.rules[i + 1].leaves = read_leaves(tables[i], content.kinds, tables);
    return tables;
}

KindId read_kind_name(const TomlValue& value, const TileKinds& kinds) {
    const std::optional<KindId> kind = kinds.find(value.text());
    if (!kind) value.fail(fmt::format("names \"{}\", which is not a kind of tile", value.text()));
    return *kind;
}

} // namespace colony
