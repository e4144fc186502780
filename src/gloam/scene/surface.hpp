#pragma once

#include <array>

#include "gloam/scene/slope.hpp"

namespace gloam {

/// How a tile lies against the heights of its corners.
enum class Surface : std::uint8_t {
    land,
    water, ///< It is sunken, with a bank wherever it meets land.
    deck,  ///< It is level with the land, but water runs on under it, as under a bridge.
};

/// The shape of one tile of water: a grid of heights, in which each cell is folded as a Slope is.
struct Basin {
    /// In steps of height. Less than 1.
    static constexpr float depth = 0.8F;
    /// Where the grid's lines lie across the tile. A bank falls between the second and the third.
    static constexpr std::array<float, 6> lines{0, 3.F / 16, 6.F / 16, 10.F / 16, 13.F / 16, 1};

    /// Whether each of the nine tiles round and including it is land, row by row.
    std::array<bool, 9> land{};

    [[nodiscard]] bool has_banks() const { return land != std::array<bool, 9>{}; }
    /// A corner is 1 where it is level with the land, and 0 where it is down at the water.
    [[nodiscard]] Slope cell(int column, int row) const;
    /// How many steps below the land a point from (0, 0) to (1, 1) lies.
    [[nodiscard]] float sunk_at(glm::vec2 within) const;
};

} // namespace gloam
