#include "colony/present/heights.hpp"

#include "colony/present/vantage.hpp"

namespace colony {

HeightRanges::HeightRanges(const Board& board)
    : board_(board), chunks_(chunks_in(board.corner_heights.size())) {
    for (const Tile corner : board.corner_heights.tiles()) {
        chunks_[chunk_of(corner)].include({board.corner_heights[corner], board.corner_heights[corner]});
    }
    for (const Range range : chunks_.values()) whole_.include(range);
}

Relief HeightRanges::in_view_of(const Camera& camera) const {
    Range near;
    const Rect tiles = camera.visible_tiles(whole_.lowest, whole_.highest).grown(chunk_side / 4);
    for (const Tile chunk : chunks_over(tiles).clipped(chunks_.size())) near.include(chunks_[chunk]);
    if (near.lowest > near.highest) near = whole_;
    return {[this](glm::vec2 ground) { return ground_height(board_, ground); }, near.lowest, near.highest};
}

} // namespace colony
