#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// What the tiles, kinds, creatures and sides in a document must lie within.
struct Ranges {
    Size map;
    std::size_t kinds = 0;
    std::size_t species = 0;
    std::size_t sides = 0;
};

[[nodiscard]] inline Ranges ranges_of(const World& world) {
    return {world.board.size(), world.kinds().size(), world.content->creatures.size(), world.sides.size()};
}

} // namespace colony
