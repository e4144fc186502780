#pragma once

#include "gloam/core/tile.hpp"

// A search for shortest routes need not try most steps from a tile, since the tile before it has
// a better way to where they lead. Sets of moves are as in Passage: a bit for each Direction.

namespace gloam {

/// The moves worth trying, by the Direction that reached a tile and then by the moves that it allows.
using OnwardMoves = std::array<std::array<std::uint8_t, 256>, 8>;

/// Where a straight step and a diagonal can be taken in either order, for the same cost.
enum class Ties : std::uint8_t {
    both_orders,    ///< Every shortest route survives.
    diagonal_first, ///< One shortest route to each tile survives, which is enough for distances.
};

[[nodiscard]] consteval OnwardMoves onward_moves(Ties ties) {
    OnwardMoves table{};
    for (int eighths = 0; eighths < 8; ++eighths) {
        const auto arrival = Direction(eighths);
        const auto turn = [arrival](int by) { return 1U << int(turned(arrival, by)); };
        for (unsigned moves = 0; moves < 256; ++moves) {
            unsigned wanted = turn(0);
            if (is_diagonal(arrival) || ties == Ties::both_orders) wanted |= turn(-1) | turn(1);
            for (const int side : {-1, 1}) {
                // A corner just passed kept the tile before from stepping diagonally to this side.
                const bool past_corner = !is_diagonal(arrival) && (moves & turn(3 * side)) == 0;
                if (past_corner) wanted |= turn(side) | turn(2 * side);
            }
            table[eighths][moves] = std::uint8_t(moves & wanted);
        }
    }
    return table;
}

} // namespace gloam
