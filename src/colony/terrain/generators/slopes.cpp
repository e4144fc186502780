#include "colony/terrain/generators/slopes.hpp"

#include "colony/terrain/stages/clearing.hpp"
#include "colony/terrain/stages/landing_site.hpp"
#include "colony/terrain/stages/noise.hpp"
#include "colony/terrain/stages/ponds.hpp"
#include "colony/terrain/stages/scenery.hpp"

namespace colony {
namespace {

constexpr int drop_odds = 30;

/// In places the turf has slid off the banks between terraces.
void bare_banks(Land& land) {
    const Noise slides(land.random, 7);
    for (const Tile at : land.inside()) {
        if (slope_at(land.board, at) == Slope::flat || !land.has_room_on(land.the.grass, at)) continue;
        if (slides(at) > 180) land.board.ground[at] = land.the.scree;
    }
}

} // namespace

Grid<std::int16_t> falling_heights(Size corners, Random& random) {
    Grid<std::int16_t> heights(corners);
    for (const Tile at : heights.tiles()) {
        // On the north and west edges, the one upper neighbour stands in for all three.
        const Tile up{std::max(at.x - 1, 0), std::max(at.y - 1, 0)};
        const Tile left = at.x > 0 ? Tile{up.x, at.y} : up;
        const Tile right = at.y > 0 ? Tile{at.x, up.y} : up;
        const auto [lowest, highest] = std::minmax({heights[left], heights[up], heights[right]});
        heights[at] = std::int16_t(lowest == highest && random.one_in(drop_odds) ? lowest - 1 : lowest);
    }
    const int foot = heights.values().back();
    for (std::int16_t& height : heights.values()) height = std::int16_t(height - foot);
    return heights;
}

std::optional<Slope> slope_at(const Board& board, Tile at) {
    const auto above_lowest = [&, lowest = board.height_at(at)](int x, int y) {
        return board.corner_heights[at + Tile{x, y}] - lowest;
    };
    const SlopeCorners corners{above_lowest(0, 1), above_lowest(0, 0), above_lowest(1, 0),
                               above_lowest(1, 1)};
    const auto found = std::ranges::find(slope_table, corners);
    if (found == slope_table.end()) return std::nullopt;
    return Slope(found - slope_table.begin());
}

void shape_slopes(Land& land) {
    land.board.corner_heights = falling_heights(land.board.corner_heights.size(), land.random);
    // Far down a long thin map the banks run so close together that nothing is flat.
    choose_landing_site(land, LandingEnd::north_or_west);
    clear_landing(land);
    dig_ponds(land, 10);
    fringe_clearing(land);
    lay_outcrops(land);
    bare_banks(land);
    plant_groves(land);
    strew_ground_cover(land);
}

} // namespace colony
