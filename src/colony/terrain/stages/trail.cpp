#include "colony/terrain/stages/trail.hpp"

#include <queue>
#include <tuple>

// Only side steps are taken: where no corner may be cut, they reach all that diagonal steps do.

namespace colony {
namespace {

constexpr int felling_cost = 24;
constexpr int bridging_cost = 8; // For each tile of water.
/// Any trail will do, and overrating the distance left keeps the search narrow on a large map.
constexpr int haste = 2;

constexpr std::uint8_t unreached = 255;

struct Arrival {
    int estimate;
    std::uint32_t index;
    std::uint8_t side; // The step that led here.
    int cost;

    // A total order, so that every standard library's heap gives the same trail.
    friend bool operator>(const Arrival& a, const Arrival& b) {
        return std::tie(a.estimate, a.index, a.side) > std::tie(b.estimate, b.index, b.side);
    }
};

int side_steps_to(const Rect& goal, Tile at) {
    return std::max({goal.left - at.x, at.x - goal.right + 1, 0}) +
           std::max({goal.top - at.y, at.y - goal.bottom + 1, 0});
}

bool is_open_water(const Land& land, Tile at) {
    return land.board.ground[at] == land.the.water && land.board.features[at] != land.the.bridge;
}

void build_back_from(Land& land, Tile end, const Grid<std::uint8_t>& arrived_by) {
    Tile step;
    for (Tile at = end; at != land.landing; at = at - step) {
        if (is_open_water(land, at)) {
            land.board.features[at] = land.the.bridge;
        } else {
            land.board.objects[at] = KindId::none;
            step = sides[arrived_by[at]];
        }
    }
}

} // namespace

bool open_trail(Land& land, const Rect& goal, std::span<const Tile> spared, Bridging bridging) {
    const Size size = land.board.size();
    const auto may_enter = [&](Tile at) {
        return land.inside().contains(at) && std::ranges::find(spared, at) == spared.end();
    };
    Grid<std::uint8_t> arrived_by(size, unreached);
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier;
    frontier.push({.index = size.index_of(land.landing)});
    while (!frontier.empty()) {
        const Arrival arrival = frontier.top();
        frontier.pop();
        const Tile at = size.tile_at(arrival.index);
        if (arrived_by[at] != unreached) continue;
        arrived_by[at] = arrival.side;
        if (side_steps_to(goal, at) == 1) {
            build_back_from(land, at, arrived_by);
            return true;
        }
        for (std::uint8_t side = 0; side < sides.size(); ++side) {
            Tile to = at + sides[side];
            int cost = arrival.cost + 1;
            // Water is crossed in one leap, which is what keeps bridges straight.
            for (; bridging == Bridging::allowed && may_enter(to) && is_open_water(land, to);
                 cost += bridging_cost) {
                to = to + sides[side];
            }
            if (!may_enter(to) || is_open_water(land, to) || arrived_by[to] != unreached) continue;
            if (land.board.objects[to] != KindId::none) cost += felling_cost;
            frontier.push({cost + haste * side_steps_to(goal, to), size.index_of(to), side, cost});
        }
    }
    return false;
}

} // namespace colony
