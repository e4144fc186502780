#include "colony/present/cone_painter.hpp"

#include <cmath>

#include "colony/sim/detection.hpp"
#include "gloam/scene/contour.hpp"

namespace colony {

namespace {

using namespace contour;

constexpr std::uint8_t barely_inside = 132;
constexpr std::uint8_t barely_outside = 123;

} // namespace

ConePainter::ConePainter(const SettlerRules& rules) : adjacent_(window) {
    wedges_.fill(Grid<std::uint8_t>(window));
    discs_.fill(Grid<std::uint8_t>(window));
    for (const Tile place : Rect::of(window)) {
        const Tile offset = place - Tile{reach, reach};
        adjacent_[place] = value_for(1.55 - std::hypot(offset.x, offset.y));
        for (std::size_t facing = 0; facing < wedges_.size(); ++facing) {
            wedges_[facing][place] = value_for(inside_wedge(offset, int(facing) * 45, rules.cone_degrees));
        }
        for (std::size_t radius = 0; radius < discs_.size(); ++radius) {
            discs_[radius][place] = value_for(inside_disc(offset, int(radius)));
        }
    }
}

void ConePainter::begin(const Rect& tiles) {
    tiles_ = tiles.grown(1);
    samples_.assign(tiles_.size().area(), {});
}

void ConePainter::add(const Vantage& vantage, const Eyes& eyes, int exposure_percent) {
    if (!eyes.open || !eyes.basis.facing) return;
    const World& world = vantage.world;
    const Grid<std::uint8_t>& wedge = wedges_[std::size_t(*eyes.basis.facing)];
    for (const Tile tile : Rect::around(eyes.basis.at, reach).clipped(tiles_)) {
        const Tile place = tile - eyes.basis.at + Tile{reach, reach};
        Sample sample{
            std::max(adjacent_[place], std::min(wedge[place], discs_[std::size_t(eyes.radius)][place]))};
        if (sample.reach <= 1) continue;
        if (eyes.view.contains(tile) && vantage.sees(tile) && !world.opacity[tile]) {
            sample.reach = std::max(sample.reach, barely_inside);
            const int range = std::min(spotting_range(world, tile, exposure_percent), eyes.radius);
            const std::uint8_t within_range =
                std::min(sample.reach, std::max(adjacent_[place], discs_[std::size_t(range)][place]));
            sample.solid = would_spot(world, eyes, tile, exposure_percent)
                               ? std::max(within_range, barely_inside)
                               : std::min(within_range, barely_outside);
        } else {
            const bool cut_off =
                sample.reach >= 128 || !vantage.on_map(tile) || (vantage.sees(tile) && world.opacity[tile]);
            sample.reach = sample.solid = cut_off ? 0 : std::min(sample.reach, barely_outside);
        }
        Sample& merged = samples_[tiles_.size().index_of(tile - Tile{tiles_.left, tiles_.top})];
        merged = {
            std::max(merged.reach, sample.reach), std::max(merged.solid, sample.solid),
            std::max(merged.focus, std::min({sample.reach, wedge[place], discs_[focus_radius][place]}))};
    }
}

void ConePainter::finish(std::vector<ConePatch>& patches) const {
    patches.clear();
    const Size size = tiles_.size();
    for (const Tile place : Rect{0, 0, size.width - 1, size.height - 1}) {
        const Sample* north = &samples_[size.index_of(place)];
        const Sample* south = north + size.width;
        if ((north[0].reach | north[1].reach | south[0].reach | south[1].reach) < 128) continue;
        patches.push_back({std::int16_t(tiles_.left + place.x),
                           std::int16_t(tiles_.top + place.y),
                           {north[0].reach, north[1].reach, south[0].reach, south[1].reach},
                           {north[0].solid, north[1].solid, south[0].solid, south[1].solid},
                           {north[0].focus, north[1].focus, south[0].focus, south[1].focus}});
    }
}

} // namespace colony
