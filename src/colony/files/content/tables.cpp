#include "colony/files/content/tables.hpp"

#include "colony/files/text_lines.hpp"

namespace colony {
namespace {

/// It stands for all of them in `at_peace_with`.
constexpr std::string_view colonies_name = "colonies";

std::string read_plural(const TomlTable& table, const std::string& title) {
    const std::string plural = table.text_or_empty("plural");
    return plural.empty() ? title + "s" : plural;
}

/// Any key may be missing from `changes`, which comes first.
void read_strength(const TomlTable& table, const std::optional<TomlValue>& changes, CreatureKind& kind) {
    const auto value_of = [&](std::string_view key) {
        const TomlValue own = table[key];
        return changes ? changes->table().find(key).value_or(own) : own;
    };
    kind.health = value_of("health").integer(1, 100'000);
    kind.damage = value_of("damage").integer(0, 100'000);
    kind.blow_ticks = value_of("blow_ticks").integer(1, 1000);
    const TomlTable own = table["stride_ticks"].table();
    const TomlTable strides = value_of("stride_ticks").table();
    for (std::size_t gait = 0; gait < gait_names.size(); ++gait)
        kind.stride_ticks[gait] =
            strides.find(gait_names[gait]).value_or(own[gait_names[gait]]).integer(1, 80);
}

void read_traits(const TomlTable& table, CreatureKind& kind) {
    for (const TomlValue& trait : table.list_or_empty("traits"))
        kind.traits.set(trait.choice<std::size_t>(trait_names));
    if (kind.traits.any() && !kind.faction)
        table["traits"].fail("needs the key faction beside it", {table.find("faction")});
    if (int{kind.has(Trait::steals)} + int{kind.has(Trait::besieges)} + int{kind.has(Trait::hunts)} > 1)
        table["traits"].fail("may have only one of steals, besieges and hunts");
    if (kind.has(Trait::musters) && !kind.raids())
        table["traits"].fail("needs steals, besieges or hunts beside musters");
}

CreatureKind read_creature(const TomlTable& table, const std::optional<TomlValue>& changes,
                           const Content& content) {
    CreatureKind kind{.name = read_new_name(table, content.creatures), .title = read_title(table)};
    kind.plural = read_plural(table, kind.title);
    if (const auto faction = table.unless_off("faction"))
        kind.faction = read_row<FactionId>(*faction, content.factions);
    read_traits(table, kind);
    read_strength(table, changes ? changes->table().find(kind.name) : std::nullopt, kind);
    kind.drops = read_items(table.unless_off("drops"), content);
    kind.glyph = table["glyph"].character();
    kind.sprite = table["sprite"].text();
    if (const auto height = table.unless_off("height_percent"))
        kind.height_percent = height->integer(25, 200);
    return kind;
}

Gear read_gear(const TomlTable& table) {
    Gear gear{.soft = table.flag("soft"),
              .throws_farther = table.integer_or_zero("throws_farther", 12),
              .shutters = table.flag("shutters")};
    if (const auto percent = table.unless_off("sneak_ticks_percent"))
        gear.sneak_ticks_percent = percent->integer(25, 100);
    return gear;
}

} // namespace

void read_item_kinds(const TomlTable& root, Content& content) {
    for (const TomlValue& row : root["item"].list()) {
        const TomlTable table = row.table();
        ItemKind kind{.name = read_new_name(table, content.items), .title = table.text_or_empty("title")};
        if (kind.title.empty()) kind.title = words_from(kind.name);
        kind.plural = read_plural(table, kind.title);
        kind.about = table.text_or_empty("about");
        kind.sprite = table["sprite"].text();
        kind.ink = table["ink"].colour();
        kind.foraged = table.flag("foraged");
        kind.salvage = table.flag("salvage");
        kind.fuel = table.flag("fuel");
        kind.rare = table.flag("rare");
        kind.part = table.flag("part");
        if (const auto gear = table.unless_off("gear")) kind.gear = read_gear(gear->table());
        if (kind.part && content.part) table["part"].fail("may be given to only one item");
        if (kind.part) content.part = Item(content.items.size());
        if (kind.foraged && kind.salvage) table["foraged"].fail("cannot go with salvage", {table["salvage"]});
        content.items.push_back(std::move(kind));
    }
}

std::vector<TomlTable> faction_tables(const TomlTable& root) {
    std::vector<TomlTable> tables{root["raiders"].table()};
    for (const TomlValue& row : root.list_or_empty("faction")) tables.push_back(row.table());
    return tables;
}

void read_factions(const TomlTable& root, Content& content) {
    const std::vector<TomlTable> tables = faction_tables(root);
    content.factions.push_back({.name = "raiders"});
    for (const TomlTable& table : std::span(tables).subspan(1)) {
        content.factions.push_back({.name = read_new_name(table, content.factions)});
        if (content.factions.back().name == colonies_name) table["name"].fail("cannot be \"colonies\"");
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        FactionRules& faction = content.factions[i];
        for (const TomlValue& other : tables[i].list_or_empty("at_peace_with")) {
            if (is_keyword(other.text(), colonies_name)) {
                faction.spares_colonies = true;
            } else {
                faction.at_peace_with.push_back(read_row<FactionId>(other, content.factions));
            }
        }
    }
}

void read_creature_kinds(const TomlTable& root, Content& content) {
    // The table [creatures] is a shorter way to change the strength of a kind.
    const std::optional<TomlValue> changes = root.find("creatures");
    for (const TomlValue& row : root["creature"].list(1)) {
        const TomlTable table = row.table();
        content.creatures.push_back(read_creature(table, changes, content));
        const bool first = content.creatures.size() == 1;
        if (first && content.creatures.back().faction)
            table["faction"].fail("cannot be given to the first creature, which colonies are made of");
        if (!first && !content.creatures.back().faction)
            table["name"].fail("needs the key faction beside it", {table.find("faction")});
    }
}

void read_objectives(const TomlTable& root, Content& content) {
    std::vector<Objective> all;
    for (const TomlValue& row : root["objective"].list()) {
        const TomlTable table = row.table();
        Objective objective{.name = read_new_name(table, all),
                            .title = read_title(table),
                            .done = table.text_or_empty("done"),
                            .ending = table.text_or_empty("ending")};
        objective.charges_beacon = table.flag("charges_beacon");
        objective.collect = read_items(table.unless_off("collect"), content);
        objective.survive_nights = table.integer_or_zero("survive_nights", 1000);
        const int asks =
            int{objective.charges_beacon} + int{objective.collect.any()} + int{objective.survive_nights > 0};
        if (asks > 1)
            table["name"].fail("may have only one of charges_beacon, collect and survive_nights",
                               {table.find("collect"), table.find("survive_nights")});
        all.push_back(objective);
        // One that asks for nothing is how a file takes away a built-in objective.
        if (asks == 1) content.objectives.push_back(std::move(objective));
    }
}

} // namespace colony
