#include "gloam/scene/cone_outline.hpp"

#include "gloam/scene/contour.hpp"

namespace gloam {
namespace {

using namespace contour;

/// In tiles, between an edge and any centre, so that a tile seen through a gap is more than a speck.
constexpr double clearance = 0.35;

struct Sample {
    std::uint8_t reach = 0;
    std::uint8_t solid = 0;
    std::uint8_t focus = 0;
};

Sample sample_at(const ConeShape& shape, Tile offset, ConeFill fill) {
    const std::uint8_t ideal = value_for(std::min(
        inside_wedge(offset, shape.facing_degrees, shape.arc_degrees), inside_disc(offset, shape.radius)));
    if (fill == ConeFill::none) {
        const bool behind_something = ideal >= 128;
        const std::uint8_t value = behind_something ? 0 : std::min(ideal, value_for(-clearance));
        return {value, value, value};
    }
    const std::uint8_t reach = std::max(ideal, value_for(clearance));
    return {reach, fill == ConeFill::solid ? reach : std::uint8_t{0},
            std::min(reach, value_for(inside_disc(offset, focus_radius)))};
}

} // namespace

void add_cone(ConeLayer& layer, const ConeShape& shape, const std::function<ConeFill(Tile)>& fill) {
    const Rect area = Rect::around(shape.apex, shape.radius + 1);
    const Tile corner{area.left, area.top};
    Grid<Sample> samples(area.size());
    for (const Tile tile : area) {
        const bool in_range = distance_squared(tile, shape.apex) <= shape.radius * shape.radius;
        samples[tile - corner] = sample_at(shape, tile - shape.apex, in_range ? fill(tile) : ConeFill::none);
    }
    for (const Tile tile : Rect{area.left, area.top, area.right - 1, area.bottom - 1}) {
        const Sample* north = &samples[tile - corner];
        const Sample* south = north + area.size().width;
        const auto corners = [&](std::uint8_t Sample::*field) {
            return std::array{north[0].*field, north[1].*field, south[0].*field, south[1].*field};
        };
        if (std::ranges::max(corners(&Sample::reach)) < 128) continue;
        layer.patches.push_back({std::int16_t(tile.x), std::int16_t(tile.y), corners(&Sample::reach),
                                 corners(&Sample::solid), corners(&Sample::focus)});
    }
}

} // namespace gloam
