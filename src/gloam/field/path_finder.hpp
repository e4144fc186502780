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
    bool find(const Passage& passage, Tile from, Tile to, std::vector<Direction>& steps,
              PathCost limit = any_cost);

private:
    struct Node {
        PathCost cost;
        std::uint16_t search; // Nodes left by other searches count as unvisited, so nothing is cleared.
        Direction entered;
        bool closed;
    };
    struct Place {
        std::uint16_t x;
        std::uint16_t y;
    };
    /// One step raises an estimate by two diagonals at most, so this many buckets never wrap onto each other.
    static constexpr PathCost bucket_count = 256;

    void begin_search(Size size);
    void push(PathCost estimate, Tile tile);
    /// Moves `estimate` on to the next bucket that holds anything.
    bool advance(PathCost& estimate) const;

    std::vector<Node> nodes_;
    std::uint16_t search_ = 0;
    std::array<std::vector<Place>, bucket_count> buckets_;
    std::array<std::uint64_t, bucket_count / 64> occupied_{};
};

/// The length of a route in tiles, with diagonals at the square root of 2.
[[nodiscard]] double length_of(std::span<const Direction> steps);

} // namespace gloam
