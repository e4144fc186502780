#include "gloam/rules/level_core.hpp"

#include <algorithm>

namespace gloam {

LevelCore::LevelCore(Size size, const SightRules& rules)
    : lamps(size), rules_(rules), tiles_(size), opacity_(size) {
    BitGrid walkable(size);
    walkable.fill(Rect::of(size), true);
    passage_ = Passage(std::move(walkable));
    for (int eighth = 0; eighth < 8; ++eighth)
        cones_.emplace_back(degrees_of(Direction(eighth)), rules.cone_degrees, 1);
}

void LevelCore::set_tile(Tile at, TileTraits traits) {
    tiles_[at] = PackedTraits(traits);
    if (passage_.is_open(at) == traits.blocks_movement) passage_.set_open(at, !traits.blocks_movement);
    if (opacity_[at] == traits.is_opaque()) return;
    opacity_.set(at, traits.is_opaque());
    lamps.opacity_changed(at);
    opacity_changes_.push_back(at);
}

void LevelCore::set_heights(std::shared_ptr<const Grid<std::int16_t>> corners, int divisions) {
    corners_ = std::move(corners);
    divisions_ = divisions;
}

bool LevelCore::is_shadowed(Tile at) const {
    return is_shadowed(at, [this](Tile other) { return tile(other).shadow_caster(); });
}

TileLight LevelCore::light_on(Tile at) const {
    const Rgb from_lamps = lamp_light(at, [](Tile) { return true; });
    if (tile(at).roofed) return {sky_under_roofs(), {}, from_lamps};
    return {daylight.sky_and_flash(), is_shadowed(at) ? Rgb{} : daylight.sun, from_lamps};
}

View LevelCore::view_from(const Sight& sight, const Opacity& opacity) const {
    if (!sight.open) return {};
    const Viewer viewer{.at = sight.basis.at, .radius = sight.basis.radius};
    return sight.basis.facing ? see(opacity, viewer, cone(*sight.basis.facing)) : see(opacity, viewer);
}

[[gnu::flatten]] int LevelCore::spotting_range(Tile at, int exposure_percent) const {
    return spotting_range(light_on(at).band(), tile(at).cover, exposure_percent);
}

bool LevelCore::would_spot(const Sight& sight, Tile at, int exposure_percent) const {
    if (!sight.view.contains(at) || opacity_[at]) return false;
    if (steps_between(sight.basis.at, at) <= 1) return true;
    const int range = spotting_range(at, exposure_percent);
    return distance_squared(sight.basis.at, at) <= range * range;
}

bool LevelCore::has_changed(const Rect& area) const {
    return std::ranges::any_of(opacity_changes_, [&](Tile at) { return area.contains(at); });
}

} // namespace gloam
