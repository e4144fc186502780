#include "colony/terrain/cut_off.hpp"

namespace colony {
namespace {

BitGrid reach_of(const Board& board, Tile from, const TileKinds& kinds) {
    BitGrid reached(board.size());
    for (std::vector<Tile> waiting{from}; !waiting.empty();) {
        const Tile tile = waiting.back();
        waiting.pop_back();
        if (!board.size().contains(tile) || reached[tile] ||
            footing_of(board.at(tile), kinds) != Footing::walkable)
            continue;
        reached.set(tile, true);
        for (const Tile side : sides) waiting.push_back(tile + side);
    }
    return reached;
}

} // namespace

bool is_cut_off(const Board& board, Tile landing, const TileKinds& changed, const TileKinds& usual) {
    const BitGrid before = reach_of(board, landing, usual);
    const BitGrid after = reach_of(board, landing, changed);
    std::int64_t all = 0;
    std::int64_t blocked = 0;
    std::int64_t stranded = 0;
    for (const Tile tile : board.tiles()) {
        if (!before[tile]) continue;
        ++all;
        if (!after[tile]) ++(footing_of(board.at(tile), changed) == Footing::walkable ? stranded : blocked);
    }
    // A thicket may take its own ground and a few pockets.
    return 10 * stranded > all || 2 * blocked > all;
}

} // namespace colony
