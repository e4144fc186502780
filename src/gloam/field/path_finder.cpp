#include "gloam/field/path_finder.hpp"

#include <numbers>

#include "gloam/field/detail/frontier.hpp"
#include "gloam/field/detail/onward_moves.hpp"
#include "gloam/field/detail/open_ground.hpp"

namespace gloam {
namespace {

/// Both orders, so that a route may mix its straight steps and diagonals as it heads for the goal.
constexpr OnwardMoves worth_trying = onward_moves(Ties::both_orders);

/// What a step does to an estimate depends only on which side of each axis through the goal it starts,
/// and on whether it starts on a diagonal through the goal, beside one, or further to either side.
constexpr std::size_t bearing_of(Tile from_goal) {
    const auto side = [](int value) { return int(value >= 0) + int(value > 0); };
    const int lean = std::min(std::max(magnitude(from_goal.x) - magnitude(from_goal.y), -2), 2);
    return std::size_t(5 * (3 * side(from_goal.x) + side(from_goal.y)) + lean + 2);
}

/// How far a step raises an estimate, by its bearing and its Direction.
constexpr auto rises_by_bearing = [] {
    std::array<std::array<std::uint8_t, 8>, 3 * 3 * 5> table{};
    for (const Tile at : Rect::around({}, 3)) {
        for (int i = 0; i < 8; ++i) {
            const PathCost after = cost_of(Direction(i)) + open_ground_cost(at + neighbours[i]);
            table[bearing_of(at)][i] = std::uint8_t(after - open_ground_cost(at));
        }
    }
    return table;
}();
static_assert(2 * diagonal_cost < Frontier::spread, "the greatest rise is a diagonal, there and back");

} // namespace

bool PathFinder::find(const Passage& passage, Tile from, Tile to, std::vector<Direction>& steps,
                      PathCost limit) {
    steps.clear();
    if (from == to) return true;
    if (!passage.is_open(to)) return false;

    const Size size = passage.size();
    const std::uint8_t* const moves = passage.moves().data();
    // No tile that is offered a route lies outside a square that wide, so the nodes can wrap round.
    const int side = int(std::min<PathCost>(limit / straight_cost, 1 << 16)) + 4;
    const int pitch = std::min(size.width, side);
    const auto count = std::bit_ceil(std::uint32_t(pitch) * std::uint32_t(std::min(size.height, side)));
    if (search_-- == 0 || nodes_.size() < count) nodes_.assign(count, ~Node{0});
    Node* const nodes = nodes_.data();
    const auto place_of = [&](Tile tile) { return std::uint32_t(tile.y * pitch + tile.x); };
    const auto node_at = [&](std::uint32_t place) -> Node& { return nodes[place & (count - 1)]; };
    std::array<std::uint32_t, 8> strides{};
    for (std::size_t i = 0; i < strides.size(); ++i) strides[i] = place_of(neighbours[i]);

    Frontier frontier(pool_);
    const auto entered = [](Node node) { return std::uint8_t(node); };
    PathCost estimate = open_ground_cost(from - to);
    node_at(place_of(from)) = node_of(estimate);
    frontier.push(estimate, from);

    while (estimate <= limit) {
        const Node level = node_of(estimate);
        while (frontier.holds(estimate)) {
            const Tile tile = frontier.pop(estimate);
            if (tile == to) {
                for (Tile at = to; at != from; at = at - step_of(steps.back()))
                    steps.push_back(Direction(entered(node_at(place_of(at)))));
                std::reverse(steps.begin(), steps.end());
                return true;
            }
            const std::uint32_t place = place_of(tile);
            const Node node = node_at(place);
            if (node < level) continue; // Improved since it was pushed, and expanded then.

            const std::array<std::uint8_t, 8>& rises = rises_by_bearing[bearing_of(tile - to)];
            const unsigned allowed = moves[size.index_of(tile)];
            unsigned onward = tile == from ? allowed : worth_trying[entered(node)][allowed];
            for (; onward != 0; onward &= onward - 1) {
                const int direction = std::countr_zero(onward);
                const PathCost rise = rises[direction];
                const Node offer = level + (Node{rise} << 8);
                Node& next = node_at(place + strides[direction]);
                if (next <= offer + 7) continue; // A tie stays with the first, whatever its Direction.
                next = offer + Node(direction);
                frontier.push(estimate + rise, tile + neighbours[direction]);
            }
        }
        if (!frontier.advance(estimate)) break;
    }
    return false;
}

double length_of(std::span<const Direction> steps) {
    const auto diagonals = double(std::count_if(steps.begin(), steps.end(), is_diagonal));
    return double(steps.size()) - diagonals + diagonals * std::numbers::sqrt2;
}

} // namespace gloam
