#include "colony/present/map/heights.hpp"

#include <cmath>

#include "colony/present/vantage.hpp"

namespace colony {

HeightRanges::HeightRanges(const Board& board)
    : board_(board), chunks_(chunks_in(board.corner_heights.size())) {
    const Landform& land = board.landform;
    for (const Tile chunk : chunks_.tiles()) {
        Range fine{0, 0};
        if (!land.level()) {
            fine = {};
            for (const Tile corner : tiles_of_chunk(chunk).clipped(board.corner_heights.size()))
                fine.include({land[corner], land[corner]});
        }
        const auto divisions = float(land.divisions());
        chunks_[chunk] = {int(std::floor(float(fine.lowest) / divisions)),
                          int(std::ceil(float(fine.highest) / divisions))};
    }
    for (const Range range : chunks_.values()) whole_.include(range);
}

Relief HeightRanges::in_view_of(const Camera& camera) const {
    // The nearer the range, the less ground can be in view, which narrows the range again.
    Range near = whole_;
    for (int round = 0; round < 4; ++round) {
        Range nearer;
        const Rect tiles = camera.visible_tiles(near.lowest, near.highest).grown(chunk_side / 4);
        for (const Tile chunk : chunks_over(tiles).clipped(chunks_.size())) nearer.include(chunks_[chunk]);
        if (nearer.lowest > nearer.highest ||
            (nearer.lowest == near.lowest && nearer.highest == near.highest))
            break;
        near = nearer;
    }
    return {[this](glm::vec2 ground) { return ground_height(board_, ground); }, near.lowest, near.highest};
}

} // namespace colony
