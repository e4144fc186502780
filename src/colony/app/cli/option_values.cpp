#include "colony/app/cli/option_values.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "gloam/core/error.hpp"
#include "gloam/core/real_number.hpp"
#include "gloam/import/hex_colour.hpp"

namespace colony {
namespace {

std::string_view without_spaces(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    text = without_spaces(text);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<Tile> pair_in(std::string_view text, std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string_view::npos) return std::nullopt;
    const std::optional<int> first = number_in<int>(text.substr(0, split));
    const std::optional<int> second = number_in<int>(text.substr(split + 1));
    return first && second ? std::optional(Tile{*first, *second}) : std::nullopt;
}

} // namespace

std::uint64_t whole_number(std::string_view text, std::uint64_t lowest, std::uint64_t highest) {
    const std::optional<std::uint64_t> value = number_in<std::uint64_t>(text);
    if (value && *value >= lowest && *value <= highest) return *value;
    throw Error(fmt::format("'{}' is not a whole number from {} to the limit of {}", text, lowest, highest));
}

double real_number(std::string_view text, double lowest, double highest) {
    const std::optional<double> value = parse_real(without_spaces(text));
    if (value && *value >= lowest && *value <= highest) return *value;
    throw Error(fmt::format("'{}' is not a number from {} to {}", text, lowest, highest));
}

Tile tile_from(std::string_view text) {
    if (const std::optional<Tile> tile = pair_in(text, ",")) return *tile;
    throw Error(fmt::format("'{}' is not a tile, such as 12,7", text));
}

Size size_from(std::string_view text, int smallest_side, int largest_side) {
    const std::optional<Tile> pair = pair_in(text, "xX");
    if (!pair) throw Error(fmt::format("'{}' is not a width and a height, such as 128x96", text));
    if (std::min(pair->x, pair->y) < smallest_side) {
        throw Error(fmt::format("{} is too small: each side must be {} or more", text, smallest_side));
    }
    if (std::max(pair->x, pair->y) > largest_side) {
        throw Error(fmt::format("{0} is past the limit of {1}x{1}", text, largest_side));
    }
    return {pair->x, pair->y};
}

Rgb colour_from(std::string_view text) {
    if (const std::optional<Rgba> colour = hex_colour(text)) return colour->rgb;
    throw Error(fmt::format("'{}' is not a colour, such as ff00ff", text));
}

std::size_t choice_from(std::string_view text, std::span<const std::string_view> names) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::equal(text, names[i], {}, lower, lower)) return i;
    }
    throw Error(fmt::format("'{}' is not one of {}", text, joined(names, ", ")));
}

std::string joined(std::span<const std::string_view> names, std::string_view separator) {
    return fmt::format("{}", fmt::join(names, separator));
}

} // namespace colony
