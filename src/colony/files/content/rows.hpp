#pragma once

#include <fmt/format.h>

#include "colony/files/toml/toml_table.hpp"
#include "colony/sim/content/content.hpp"

// What the lists of a content file have in common.

namespace colony {

/// With spaces for underscores.
[[nodiscard]] inline std::string words_from(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

/// The table's `title`, or else its name in words, with a capital.
[[nodiscard]] inline std::string read_title(const TomlTable& table) {
    if (const auto title = table.unless_off("title")) return title->text();
    std::string words = words_from(table["name"].text());
    if (words[0] >= 'a' && words[0] <= 'z') words[0] = char(words[0] - 'a' + 'A');
    return words;
}

/// The name of a row that is about to join a table.
template <class Row>
[[nodiscard]] std::string read_new_name(const TomlTable& table, const std::vector<Row>& earlier) {
    const TomlValue value = table["name"];
    std::string name = value.identifier();
    if (find_named<std::size_t>(earlier, name)) value.fail(fmt::format("\"{}\" is defined twice", name));
    if (earlier.size() == Row::limit)
        value.fail(fmt::format("\"{}\" is past the limit of {}", name, Row::limit));
    return name;
}

/// The row that a value names, in any letter case.
template <class Id, class Row>
[[nodiscard]] Id read_row(const TomlValue& value, const std::vector<Row>& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const Row& row : table) names.push_back(row.name);
    return value.choice<Id>(names);
}

/// A table with a count for any of the content's items.
[[nodiscard]] inline Items read_items(const std::optional<TomlValue>& value, const Content& content) {
    Items items;
    if (!value) return items;
    const TomlTable table = value->table();
    content.each_item(
        [&](Item item) { items[item] = table.integer_or_zero(content.rules_of(item).name, 1000); });
    return items;
}

} // namespace colony
