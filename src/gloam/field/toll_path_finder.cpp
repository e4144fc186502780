#include "gloam/field/toll_path_finder.hpp"

#include <utility>

#include "gloam/field/open_ground.hpp"

namespace gloam {
namespace {

constexpr PathCost unreached = Toll::forbidden - 1;
constexpr PathCost unasked = Toll::forbidden;

} // namespace

TollPathFinder::Node& TollPathFinder::node_at(Tile tile, const Tolls& tolls) {
    std::uint32_t& block = block_of_chunk_[chunk_of(tile)];
    if (block == 0) {
        chunks_used_.push_back(chunk_of(tile));
        block = std::uint32_t(chunks_used_.size());
        if (blocks_.size() < block) blocks_.push_back(std::make_unique<Block>());
        blocks_[block - 1]->fill({.cost = unasked});
    }
    Node& node = (*blocks_[block - 1])[index_in_chunk(tile)];
    if (node.cost == unasked) node = {.cost = unreached, .toll = tolls(tile)};
    return node;
}

bool TollPathFinder::find(Size map, const Tolls& tolls, Tile from, Tile to, std::vector<Direction>& steps,
                          int patience) {
    for (const Tile chunk : chunks_used_) block_of_chunk_[chunk] = 0;
    if (block_of_chunk_.size() != chunks_in(map)) block_of_chunk_ = Grid<std::uint32_t>(chunks_in(map));
    chunks_used_.clear();
    steps.clear();
    open_.assign(1, map.index_of(from));
    node_at(from, tolls).cost = 0;

    while (!open_.empty() && patience > 0) {
        std::ranges::pop_heap(open_, std::greater());
        const Tile at = map.tile_at(std::uint32_t(open_.back()));
        open_.pop_back();
        Node& node = node_at(at, tolls);
        if (std::exchange(node.closed, true)) continue;
        if (at == to) {
            for (Tile tile = to; tile != from; tile = tile - step_of(steps.back())) {
                steps.push_back(node_at(tile, tolls).entered);
            }
            std::ranges::reverse(steps);
            return true;
        }
        --patience;
        for (int way = 0; way < 8; ++way) {
            const auto direction = Direction(way);
            const Tile next = at + step_of(direction);
            if (!map.contains(next)) continue;
            Node& beyond = node_at(next, tolls);
            if (beyond.closed || beyond.toll.extra == Toll::forbidden) continue;
            if (is_diagonal(direction) &&
                (node_at({next.x, at.y}, tolls).toll.solid || node_at({at.x, next.y}, tolls).toll.solid)) {
                continue;
            }
            const PathCost cost = node.cost + cost_of(direction) + beyond.toll.extra;
            if (cost >= beyond.cost) continue;
            beyond.cost = cost;
            beyond.entered = direction;
            open_.push_back(std::uint64_t{cost + open_ground_cost(next - to)} << 32 | map.index_of(next));
            std::ranges::push_heap(open_, std::greater());
        }
    }
    return false;
}

} // namespace gloam
