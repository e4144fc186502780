#include "colony/present/vantage.hpp"

#include <glm/common.hpp>

namespace colony {

Slope slope_of(const Board& board, Tile first, int side) {
    const int east = std::min(first.x + side, board.size().width);
    const int south = std::min(first.y + side, board.size().height);
    const Grid<std::int16_t>& heights = board.corner_heights;
    return {heights[first], heights[{east, first.y}], heights[{first.x, south}], heights[{east, south}]};
}

float ground_height(const Board& board, glm::vec2 ground) {
    const glm::vec2 last(board.size().width - 1, board.size().height - 1);
    const Tile tile = tile_under(glm::clamp(ground, glm::vec2(0), last));
    return slope_of(board, tile).height_at(glm::clamp(ground - glm::vec2(tile.x, tile.y), 0.F, 1.F));
}

glm::vec2 drawn_place(const World& world, EntityId id, float tick_fraction) {
    const glm::vec2 centre = centre_of(world.place_of(id));
    const Walker* walker = world.entities.find<Walker>(id);
    if (!walker || walker->stride_ticks == 0) return centre;
    const float progress = (float(walker->elapsed_ticks) - 1 + tick_fraction) / float(walker->stride_ticks);
    const Tile step = step_of(walker->heading);
    return centre + glm::vec2(step.x, step.y) * (walker->past_halfway() ? progress - 1 : progress);
}

} // namespace colony
