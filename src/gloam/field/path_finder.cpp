#include "gloam/field/path_finder.hpp"

#include <numbers>

#include "gloam/field/frontier.hpp"
#include "gloam/field/onward_moves.hpp"
#include "gloam/field/open_ground.hpp"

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
    const std::array<int, 8> strides = passage.strides();
    if (search_-- == 0 || nodes_.size() != size.area()) nodes_.assign(size.area(), ~Node{0});
    Frontier frontier(pool_);
    Node* const nodes = nodes_.data();
    const auto entered = [](Node node) { return std::uint8_t(node); };
    const std::uint32_t start = size.index_of(from);
    const std::uint32_t goal = size.index_of(to);
    PathCost estimate = open_ground_cost(from - to);
    nodes[start] = node_of(estimate);
    frontier.push(estimate, from);

    while (estimate <= limit) {
        const Node level = node_of(estimate);
        while (frontier.holds(estimate)) {
            const Tile tile = frontier.pop(estimate);
            const std::uint32_t index = size.index_of(tile);
            if (index == goal) {
                for (std::uint32_t at = goal; at != start; at -= strides[entered(nodes[at])]) {
                    steps.push_back(Direction(entered(nodes[at])));
                }
                std::reverse(steps.begin(), steps.end());
                return true;
            }
            const Node node = nodes[index];
            if (node < level) continue; // Improved since it was pushed, and expanded then.

            const std::array<std::uint8_t, 8>& rises = rises_by_bearing[bearing_of(tile - to)];
            unsigned onward = index == start ? moves[index] : worth_trying[entered(node)][moves[index]];
            for (; onward != 0; onward &= onward - 1) {
                const int direction = std::countr_zero(onward);
                const PathCost rise = rises[direction];
                const Node offer = level + (Node{rise} << 8);
                Node& next = nodes[index + strides[direction]];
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
