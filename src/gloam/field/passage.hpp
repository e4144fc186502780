#pragma once

#include "gloam/core/bit_grid.hpp"
#include "gloam/core/grid.hpp"

namespace gloam {

/// The length of a route. 99/70 is within 0.0001 of the square root of 2.
using PathCost = std::uint32_t;
inline constexpr PathCost straight_cost = 70;
inline constexpr PathCost diagonal_cost = 99;

[[nodiscard]] constexpr PathCost cost_of(Direction direction) {
    return is_diagonal(direction) ? diagonal_cost : straight_cost;
}

/// Which tiles can be walked on, and so which steps can be taken: to any of eight open neighbours,
/// but diagonally only if both tiles beside the step are open too.
class Passage {
public:
    Passage() = default;
    /// Everything starts blocked.
    explicit Passage(Size size) : open_(size), moves_(size) {}
    /// `open` must be false outside the map.
    explicit Passage(BitGrid open);

    friend bool operator==(const Passage&, const Passage&) = default;

    void set_open(Tile at, bool open);

    [[nodiscard]] Size size() const { return open_.size(); }
    /// False up to BitGrid::margin outside the map.
    [[nodiscard]] bool is_open(Tile at) const { return open_[at]; }
    /// Steps may start on a blocked tile.
    [[nodiscard]] bool can_step(Tile from, Direction direction) const {
        return ((moves_[from] >> int(direction)) & 1) != 0;
    }

    /// For each tile, row by row, a bit for each Direction that can be stepped in.
    [[nodiscard]] std::span<const std::uint8_t> moves() const { return moves_.values(); }
    /// What a step in each Direction adds to an index into `moves`.
    [[nodiscard]] std::array<int, 8> strides() const;

private:
    void refresh_moves(const Rect& area);

    BitGrid open_;
    Grid<std::uint8_t> moves_;
};

} // namespace gloam
