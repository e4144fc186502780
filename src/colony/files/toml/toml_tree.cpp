#include "colony/files/toml/toml_tree.hpp"

#include <algorithm>

namespace colony {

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
