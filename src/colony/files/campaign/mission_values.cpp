#include "colony/files/campaign/mission_values.hpp"

#include <fmt/format.h>

#include "gloam/import/tiled/map.hpp"

namespace colony {

std::string read_plain_name(const TomlValue& value) {
    std::string name = tiled::lower_case(value.text());
    if (!is_plain_name(name))
        value.fail(fmt::format("must be up to 40 letters, digits, - and _, not \"{}\"", value.text()));
    return name;
}

std::vector<std::string> read_paragraphs(const std::optional<TomlValue>& value) {
    constexpr std::size_t most = 8;
    std::vector<std::string> paragraphs;
    if (!value) return paragraphs;
    for (const TomlValue& paragraph : value->one_or_more()) {
        if (paragraphs.size() == most) paragraph.fail(fmt::format("is past the limit of {} texts", most));
        paragraphs.push_back(paragraph.text());
    }
    return paragraphs;
}

std::uint32_t read_person(const TomlValue& value, const Content& content) {
    const std::vector<std::string>& names = content.settlers.names;
    const auto found = std::ranges::find(names, tiled::lower_case(value.text()), tiled::lower_case);
    if (found == names.end())
        value.fail(fmt::format(
            "must be one of the content's settlers.names ({}), not \"{}\"",
            fmt::join(std::span(names).first(std::min<std::size_t>(names.size(), 24)), ", "), value.text()));
    return std::uint32_t(found - names.begin());
}

std::uint32_t read_person(const TomlValue& value, const MissionPlan& plan) {
    const std::uint32_t number = read_person(value, *plan.content);
    if (std::ranges::count(plan.people, number, &Person::number) == 0)
        value.fail(fmt::format("names {}, who is not the hero and has no [[person]]", value.text()));
    return number;
}

std::optional<Area> area_named(std::string_view name, const Landscape& land) {
    std::optional<Area> area;
    for (const NamedPlace& place : land.places) {
        if (place.name != name) continue;
        const Rect so_far = area ? area->tiles() : place.tiles;
        area = {
            {std::min(so_far.left, place.tiles.left), std::min(so_far.top, place.tiles.top)},
            {std::max(so_far.right, place.tiles.right) - 1, std::max(so_far.bottom, place.tiles.bottom) - 1}};
    }
    return area;
}

Area read_area(const TomlValue& value, const Landscape& land) {
    if (value.is_list()) {
        const std::vector<TomlValue> numbers = value.list();
        if (numbers.size() != 2) value.fail("must be the name of an object on the map, or [x, y]");
        const int x = numbers[0].integer(0, land.board.size().width - 1);
        const Tile at{x, numbers[1].integer(0, land.board.size().height - 1)};
        return {at, at};
    }
    const std::optional<Area> area = area_named(tiled::lower_case(value.text()), land);
    if (!area)
        value.fail(fmt::format("names \"{}\", and the map has no object with that name", value.text()));
    return *area;
}

KindId read_kind(const TomlValue& value, const Content& content) {
    const std::optional<KindId> kind = content.kinds.find(tiled::lower_case(value.text()));
    if (!kind) value.fail(fmt::format("names \"{}\", and the content has no such tile", value.text()));
    return *kind;
}

std::size_t read_step_name(const TomlValue& value, const Mission& mission) {
    const std::optional<std::size_t> step =
        find_named<std::size_t>(mission.steps, tiled::lower_case(value.text()));
    if (!step)
        value.fail(fmt::format("names \"{}\", and no objective or trigger has that name", value.text()));
    return *step;
}

} // namespace colony
