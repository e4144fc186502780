#include "gloam/scene/surface.hpp"

#include <algorithm>

namespace gloam {

Slope Basin::cell(int column, int row) const {
    const auto is_land = [&](int east, int south) { return land[3 * south + east + 4]; };
    const auto corner = [&](int x, int y) -> std::int16_t {
        const int east = x < 3 ? -1 : 1;
        const int south = y < 3 ? -1 : 1;
        const bool inner_x = x == 2 || x == 3;
        const bool inner_y = y == 2 || y == 3;
        // Land fills the inside of a bend, unless that is a dead end.
        if (inner_x && inner_y)
            return is_land(east, 0) && is_land(0, south) && !is_land(-east, 0) && !is_land(0, -south);
        return (!inner_x && is_land(east, 0)) || (!inner_y && is_land(0, south)) ||
               (!inner_x && !inner_y && is_land(east, south));
    };
    return {corner(column, row), corner(column + 1, row), corner(column, row + 1),
            corner(column + 1, row + 1)};
}

float Basin::sunk_at(glm::vec2 within) const {
    const auto index_of = [](float share) {
        return std::size_t(std::upper_bound(lines.begin() + 1, lines.end() - 1, share) - lines.begin() - 1);
    };
    const std::size_t column = index_of(within.x);
    const std::size_t row = index_of(within.y);
    const glm::vec2 first(lines[column], lines[row]);
    const glm::vec2 size = glm::vec2(lines[column + 1], lines[row + 1]) - first;
    return depth * (1 - cell(int(column), int(row)).height_at((within - first) / size));
}

} // namespace gloam
