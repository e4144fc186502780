#include "gloam/field/path_finder.hpp"

#include <cstdlib>
#include <numbers>

namespace gloam {
namespace {

/// The cost across open ground, which no route can beat.
PathCost open_ground_cost(Tile from, Tile to) {
    const auto across = PathCost(std::abs(from.x - to.x));
    const auto down = PathCost(std::abs(from.y - to.y));
    return straight_cost * std::max(across, down) + (diagonal_cost - straight_cost) * std::min(across, down);
}

} // namespace

bool PathFinder::find(const Passage& passage, Tile from, Tile to, std::vector<Direction>& steps,
                      PathCost limit) {
    steps.clear();
    if (from == to) return true;
    if (!passage.is_open(to)) return false;

    const Size size = passage.size();
    const std::uint8_t* const moves = passage.moves().data();
    const std::array<int, 8> strides = passage.strides();
    begin_search(size);
    nodes_[size.index_of(from)] = {0, search_, {}, false};
    PathCost estimate = open_ground_cost(from, to);
    push(estimate, from);

    while (advance(estimate) && estimate <= limit) {
        // Last in, first out: among equal estimates, the tile furthest along goes first.
        const PathCost slot = estimate % bucket_count;
        const Tile tile{buckets_[slot].back().x, buckets_[slot].back().y};
        buckets_[slot].pop_back();
        if (buckets_[slot].empty()) occupied_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);

        if (tile == to) {
            for (Tile at = to; at != from; at = at - step_of(steps.back())) {
                steps.push_back(nodes_[size.index_of(at)].entered);
            }
            std::reverse(steps.begin(), steps.end());
            return true;
        }
        const std::uint32_t index = size.index_of(tile);
        if (nodes_[index].closed) continue;
        nodes_[index].closed = true;
        const PathCost so_far = nodes_[index].cost;
        for (unsigned open = moves[index]; open != 0; open &= open - 1) {
            const auto direction = Direction(std::countr_zero(open));
            const PathCost cost = so_far + cost_of(direction);
            Node& node = nodes_[index + strides[std::size_t(direction)]];
            if (node.search == search_ && node.cost <= cost) continue;
            node = {cost, search_, direction, false};
            const Tile next = tile + step_of(direction);
            push(cost + open_ground_cost(next, to), next);
        }
    }
    return false;
}

void PathFinder::begin_search(Size size) {
    if (++search_ == 0 || nodes_.size() != size.area()) {
        nodes_.assign(size.area(), {});
        search_ = 1;
    }
    for (std::size_t word = 0; word < occupied_.size(); ++word) {
        for (; occupied_[word] != 0; occupied_[word] &= occupied_[word] - 1) {
            buckets_[64 * word + std::countr_zero(occupied_[word])].clear();
        }
    }
}

void PathFinder::push(PathCost estimate, Tile tile) {
    const PathCost slot = estimate % bucket_count;
    buckets_[slot].push_back({std::uint16_t(tile.x), std::uint16_t(tile.y)});
    occupied_[slot / 64] |= std::uint64_t{1} << slot % 64;
}

bool PathFinder::advance(PathCost& estimate) const {
    for (std::size_t words = 0; words <= occupied_.size(); ++words) {
        const PathCost slot = estimate % bucket_count;
        if (const std::uint64_t ahead = occupied_[slot / 64] >> slot % 64; ahead != 0) {
            estimate += PathCost(std::countr_zero(ahead));
            return true;
        }
        estimate += 64 - slot % 64;
    }
    return false;
}

double length_of(std::span<const Direction> steps) {
    const auto diagonals = double(std::count_if(steps.begin(), steps.end(), is_diagonal));
    return double(steps.size()) - diagonals + diagonals * std::numbers::sqrt2;
}

} // namespace gloam
