#include "colony/files/toml_tree.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "colony/files/text_lines.hpp"
#include "gloam/core/error.hpp"

namespace colony {
namespace {

/// toml++ limits nested brackets, but each dot of a key nests a table too, until the stack overflows.
void refuse_deep_keys(std::string_view text, std::string_view origin) {
    constexpr int most_dots = 100;
    TextLines lines(text, origin);
    while (const std::optional<std::string_view> line = lines.next()) {
        int dots = 0;
        // A row of dots is no key.
        for (std::size_t i = 1; i < line->size(); ++i) dots += (*line)[i] == '.' && (*line)[i - 1] != '.';
        if (dots > most_dots)
            lines.fail(fmt::format("a line is limited to {} dots, as they nest tables", most_dots));
    }
}

} // namespace

toml::table parse_toml(std::string_view text, std::string_view origin) try {
    refuse_deep_keys(text, origin);
    return toml::parse(text, origin);
} catch (const toml::parse_error& error) {
    throw gloam::Error(
        fmt::format("{}:{}: {}", origin, std::max(error.source().begin.line, 1U), error.description()));
}

// Values are moved, because a copy forgets where it came from.

void fill_in(toml::table& changes, toml::table& base) {
    for (auto&& [key, value] : base) {
        toml::node* change = changes.get(key);
        if (!change) {
            changes.insert(key, std::move(value));
        } else if (change->is_table() && value.is_table()) {
            fill_in(*change->as_table(), *value.as_table());
        }
    }
}

void fill_in_by_name(toml::array& changes, toml::array& base) {
    auto place = changes.begin();
    for (toml::node& original : base) {
        const auto change = std::find_if(place, changes.end(), [&](toml::node& item) {
            return item.at_path("name").value<std::string_view>() ==
                   original.at_path("name").value<std::string_view>();
        });
        toml::table filled = std::move(*(change == changes.end() ? original : *change).as_table());
        const auto index = place - changes.begin();
        if (change != changes.end()) {
            fill_in(filled, *original.as_table());
            changes.erase(change);
        }
        place = changes.insert(changes.cbegin() + index, std::move(filled)) + 1;
    }
}

} // namespace colony
