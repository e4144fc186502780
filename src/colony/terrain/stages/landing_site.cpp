#include "colony/terrain/stages/landing_site.hpp"

#include <climits>
#include <cstdlib>

#include "colony/terrain/stages/clearing.hpp"

namespace colony {
namespace {

constexpr int sites_tried = 300;
constexpr int short_walk = 14;

Direction choose_far_side(Random& random, Size size, LandingEnd end) {
    const bool across = size.width == size.height ? random.one_in(2) : size.width > size.height;
    const Direction side = across ? Direction::east : Direction::south;
    return end == LandingEnd::north_or_west || random.one_in(2) ? side : turned(side, 4);
}

/// From a fifth to a third of the way to the far side, or less on a long thin map, and in the middle
/// half of the other axis.
Rect landing_zone(Size size, Direction far_side) {
    const int breadth = std::min(size.width, size.height);
    const auto span = [&](int length, int way) {
        if (way == 0) return std::pair{length / 4, length - length / 4};
        const int from = std::min(length / 5, breadth);
        const int to = std::min(length / 3, 2 * breadth) + 1;
        return way > 0 ? std::pair{from, to} : std::pair{length - to, length - from};
    };
    const auto [left, right] = span(size.width, step_of(far_side).x);
    const auto [top, bottom] = span(size.height, step_of(far_side).y);
    return {left, top, right, bottom};
}

int drawbacks_of(const Land& land, Tile site) {
    const Board& board = land.board;
    const Size radii = clearing_radii(board.size());
    const Rect camp{site.x - radii.width, site.y - radii.height, site.x + radii.width + 1,
                    site.y + radii.height + 1};
    int drawbacks = land.is_flat(site) ? 0 : 1000;
    for (const Tile at : camp.clipped(board.size())) {
        if (board.ground[at] == land.the.water) drawbacks += 20;
        if (!land.is_flat(at)) drawbacks += steps_between(at, site) <= 1 ? 20 : 1;
        drawbacks += std::abs(board.corner_heights[at] - board.corner_heights[site]);
    }
    for (const Tile at : Rect::around(site, short_walk).clipped(land.inside())) {
        if (board.ground[at] == land.the.water) return drawbacks;
    }
    return drawbacks + 150;
}

} // namespace

void choose_landing_site(Land& land, LandingEnd end) {
    land.far_side = choose_far_side(land.random, land.board.size(), end);
    const Rect zone = landing_zone(land.board.size(), land.far_side);
    int least = INT_MAX;
    for (int tries = std::min(sites_tried, 2 * int(zone.size().area())); tries > 0; --tries) {
        const Tile site = land.random.tile_in(zone);
        if (const int drawbacks = drawbacks_of(land, site); drawbacks < least) {
            least = drawbacks;
            land.landing = site;
        }
    }
}

} // namespace colony
