#pragma once

#include "colony/terrain/board.hpp"
#include "gloam/core/bit_grid.hpp"
#include "gloam/core/random.hpp"

namespace colony {

/// The kinds of tile that generators build with.
struct NaturalKinds {
    /// Throws Error if the content lacks one.
    explicit NaturalKinds(const TileKinds& kinds);

    KindId grass, dirt, sand, scree, water;
    KindId bridge, tall_grass, flowers, pebbles, sapling;
    KindId cliff, tree, pine, dead_tree, rock, berry_bush;
};

/// A board while a generator works on it.
struct Land {
    /// Flat grass, ringed by cliffs.
    Land(Size size, std::uint64_t seed, const TileKinds& all_kinds);

    const TileKinds& kinds;
    NaturalKinds the;
    Random random;
    Board board;
    BitGrid kept_open; ///< Where nothing may stand.
    Tile landing;
    Rect far_bank; ///< Ground that is across a river from the landing, if there is any.
    Direction far_side = Direction::south; ///< North, east, south or west.

    /// All but the ring.
    [[nodiscard]] Rect inside() const { return board.tiles().grown(-1); }
    /// The stretch of the ring that lies on the far side.
    [[nodiscard]] Rect far_cliffs() const;

    [[nodiscard]] bool is_walkable(Tile at) const {
        return footing_of(board.at(at), kinds) == Footing::walkable;
    }
    [[nodiscard]] bool is_flat(Tile at) const;
    /// Dry ground with nothing on it.
    [[nodiscard]] bool is_bare(Tile at) const {
        return board.objects[at] == KindId::none && board.features[at] == KindId::none &&
               board.ground[at] != the.water;
    }
    [[nodiscard]] bool has_room(Tile at) const { return is_bare(at) && !kept_open[at]; }
    [[nodiscard]] bool has_room_on(KindId ground, Tile at) const {
        return board.ground[at] == ground && has_room(at);
    }
    [[nodiscard]] bool suits_tree(Tile at) const { return has_room_on(the.grass, at) && is_flat(at); }
};

/// A count that is stated for a 128 by 128 map, for a map of another size. At least 1.
[[nodiscard]] constexpr int scaled_by_area(int count, Size size) {
    return std::max(1, int(std::size_t(count) * size.area() / (128 * 128)));
}

} // namespace colony
