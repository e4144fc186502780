#pragma once

#include "gloam/core/grid.hpp"

namespace colony {

using namespace gloam;

/// Lowers values as little as it can, until none exceeds a side neighbour by more than `straight`, or a
/// diagonal one by more than `diagonal`. Given zeros among large values, that is the distance to a zero.
template <class T>
void chamfer(Grid<T>& grid, int straight, int diagonal) {
    const int width = grid.size().width;
    const int height = grid.size().height;
    const auto sweep = [&](Tile first, int way) {
        for (Tile at = first; at.y >= 0 && at.y < height; at.y += way) {
            for (at.x = first.x; at.x >= 0 && at.x < width; at.x += way) {
                int least = grid[at];
                const auto relax = [&](Tile behind, int rise) {
                    const Tile from = at - behind * way;
                    if (grid.contains(from)) least = std::min(least, grid[from] + rise);
                };
                relax({1, 0}, straight);
                relax({0, 1}, straight);
                relax({1, 1}, diagonal);
                relax({-1, 1}, diagonal);
                grid[at] = T(least);
            }
        }
    };
    sweep({0, 0}, 1);
    sweep({width - 1, height - 1}, -1);
}

} // namespace colony
