#include "gloam/import/tiled/walls/properties.hpp"

#include <fmt/format.h>

#include <charconv>

#include "gloam/core/real_number.hpp"

namespace gloam::tiled {
namespace {

std::optional<int> whole_number(std::string_view word) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<std::string> word_in(const Properties& properties, std::string_view name) {
    constexpr std::size_t longest = 64;
    const std::string* value = properties.find(name);
    return value && !value->empty() ? std::optional(lower_case(value->substr(0, longest))) : std::nullopt;
}

std::optional<bool> flag_in(const Properties& properties, std::string_view name) {
    const std::optional<std::string> word = word_in(properties, name);
    if (!word) return std::nullopt;
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    throw Error(fmt::format("{} is \"{}\", and must be true or false", name, *word));
}

std::optional<float> number_in(const Properties& properties, std::string_view name, float least, float most) {
    const std::optional<std::string> word = word_in(properties, name);
    const std::optional<float> number = std::optional<float>(parse_real(word.value_or("")));
    if (!word || (number >= least && number <= most)) return number;
    throw Error(fmt::format("{} is \"{}\", and must be a number from {} to {}", name, *word, least, most));
}

std::optional<int> facing_degrees_in(const Properties& properties, std::string_view name) {
    constexpr std::array<std::string_view, 8> compass{"east", "northeast", "north", "northwest",
                                                      "west", "southwest", "south", "southeast"};
    std::optional<std::string> word = word_in(properties, name);
    if (!word) return std::nullopt;
    if (const std::optional<int> degrees = whole_number(*word)) return degrees;
    std::erase_if(*word, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    const auto found = std::ranges::find(compass, *word);
    if (found == compass.end())
        throw Error(fmt::format("{} is \"{}\", and must be whole degrees or one of {}", name, *word,
                                fmt::join(compass, ", ")));
    return degrees_of(Direction(found - compass.begin()));
}

bool has_own_properties(const Map& map) {
    const auto has_any = [](const auto& thing) {
        return thing.properties.find("kind") || thing.properties.find("blocks_movement") ||
               thing.properties.find("blocks_sight");
    };
    for (const auto& [first, tileset] : map.tilesets.by_first_gid) {
        if (std::ranges::any_of(tileset->tiles, [&](const auto& tile) { return has_any(tile.second); }))
            return true;
    }
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        return has_any(layer) || std::ranges::any_of(layer.objects, has_any);
    });
}

} // namespace gloam::tiled
