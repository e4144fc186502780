#pragma once

#include <limits>

#include "gloam/field/passage.hpp"

namespace gloam {

/// Shortest paths by A*. It keeps its working memory between searches, so reuse one.
class PathFinder {
public:
    static constexpr PathCost any_cost = std::numeric_limits<PathCost>::max();

    /// Fills `steps` with a shortest route and returns true, or empties it and returns false if no route
    /// costs `limit` or less. Both ends must be on the map. The start may be blocked.
    /// The map may be up to 65,536 tiles a side.
    bool find(const Passage& passage, Tile from, Tile to, std::vector<Direction>& steps,
              PathCost limit = any_cost);

private:
    /// From the top: a search's number, a tile's estimate, and the Direction that entered it. Searches count
    /// down, so whatever others left looks worse than any offer, and nothing is cleared.
    using Node = std::uint64_t;
    /// A tile in one of the Frontier's stacks.
    struct Waiting {
        std::uint16_t x;
        std::uint16_t y;
        std::uint32_t below;
    };
    friend class Frontier;

    [[nodiscard]] Node node_of(PathCost estimate) const { return Node{search_} << 40 | Node{estimate} << 8; }

    std::vector<Node> nodes_;
    std::uint16_t search_ = 0;
    std::vector<Waiting> pool_;
};

/// The length of a route in tiles, with diagonals at the square root of 2.
[[nodiscard]] double length_of(std::span<const Direction> steps);

} // namespace gloam
