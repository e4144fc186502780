#pragma once

#include <charconv>
#include <string>
#include <utility>

#include "gloam/core/entity_id.hpp"
#include "gloam/core/tick.hpp"
#include "gloam/core/tile.hpp"

namespace gloam {

/// Derive from it to give a panel your own words for some values.
struct ValueNames {
    /// Appends the value and returns true, or returns false to have it written out plainly.
    bool append(std::string& /*text*/, const auto& /*value*/) const { return false; }
    /// Whether a sender can be clicked on.
    [[nodiscard]] bool is_alive(EntityId /*id*/) const { return false; }
};

/// Writes out a number, text, a point, an optional, a range, or a type that lists its members in
/// `static void fields(auto& self, auto&& visit)` by calling `visit("name", self.member)`.
template <class T>
void append_value(std::string& text, const T& value, const auto& names) {
    if (names.append(text, value)) return;
    if constexpr (std::is_same_v<T, EntityId>) {
        text += value ? "entity " + std::to_string(value.slot()) : "nobody";
    } else if constexpr (std::is_convertible_v<T, EntityId>) {
        append_value(text, EntityId(value), names);
    } else if constexpr (std::is_same_v<T, Tick>) {
        append_value(text += "tick ", value.number, names);
    } else if constexpr (std::is_same_v<T, bool>) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<T>) {
        char digits[32];
        text.append(
            digits,
            std::to_chars(digits, digits + sizeof digits, double(value), std::chars_format::general, 4).ptr);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        text += std::to_string(std::int64_t(value));
    } else if constexpr (std::is_convertible_v<const T&, std::string_view>) {
        text += std::string_view(value);
    } else if constexpr (std::is_same_v<T, Tile> ||
                         (
                             requires { T::length() + value.x + value.y; } && !requires { value.z; })) {
        append_value(text, value.x, names);
        append_value(text += ',', value.y, names);
    } else if constexpr (requires { value.has_value(); }) {
        value ? append_value(text, *value, names) : void(text += "none");
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& element : value) {
            append_value(text, element, names);
            text += ' ';
        }
    } else if constexpr (requires { T::fields(value, [](const char*, const auto&) {}); }) {
        const char* separator = "";
        T::fields(value, [&](const char* name, const auto& field) {
            append_value(text.append(std::exchange(separator, ", ")).append(name) += ' ', field, names);
        });
    } else if constexpr (!std::is_empty_v<T>) {
        text += "(it lists no fields)";
    }
}

} // namespace gloam
