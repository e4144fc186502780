#include <fmt/core.h>

#include "colony/files/maps/map_file.hpp"
#include "colony/files/text_lines.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

constexpr std::size_t max_scenario_bytes = 16 << 20;

/// Width, height, start x and y, goal x and y, length. They are counted from the end of the row, because
/// the map's name before them may hold spaces.
constexpr std::size_t trailing_columns = 7;
constexpr std::size_t max_words = 64;

Journey read_journey(std::span<const std::string_view> words, Size map, const TextLines& lines) {
    if (words.size() < 2 + trailing_columns || words.size() == max_words || !parse_integer(words[0])) {
        lines.fail(
            "expected 9 columns between tabs or spaces: bucket, map, width, height, start x, start y, "
            "goal x, goal y, length");
    }
    const std::span<const std::string_view> columns = words.last(trailing_columns);
    const auto number = [&](std::size_t column, std::string_view name) {
        const std::optional<int> value = parse_integer(columns[column]);
        if (!value)
            lines.fail(fmt::format("the {} must be a whole number, not \"{:.20}\"", name, columns[column]));
        return *value;
    };
    const Size size{number(0, "width"), number(1, "height")};
    if (size != map) {
        lines.fail(fmt::format("this journey is for a map of {}x{}, but the map is {}x{}", size.width,
                               size.height, map.width, map.height));
    }
    const Journey journey{{number(2, "start x"), number(3, "start y")},
                          {number(4, "goal x"), number(5, "goal y")}};
    for (const Tile at : {journey.from, journey.to}) {
        if (map.contains(at)) continue;
        lines.fail(fmt::format("{},{} is outside the {}x{} map", at.x, at.y, map.width, map.height));
    }
    return journey;
}

} // namespace

std::vector<Journey> load_scenario(const std::filesystem::path& file, Size map) {
    const std::string text = read_file(file, max_scenario_bytes);
    const std::string origin = file.string();
    TextLines lines(text, origin);
    std::optional<std::string_view> line = lines.next_not_blank();
    if (!line) lines.fail("the scenario is empty");
    if (const auto words = words_of(*line, 3); is_keyword(words[0], "version")) {
        if (words.size() != 2 || (words[1] != "1" && words[1] != "1.0")) lines.fail("expected \"version 1\"");
        line = lines.next_not_blank();
    }
    std::vector<Journey> journeys;
    for (; line; line = lines.next_not_blank())
        journeys.push_back(read_journey(words_of(*line, max_words), map, lines));
    return journeys;
}

} // namespace colony
