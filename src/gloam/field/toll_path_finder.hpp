#pragma once

#include <functional>
#include <memory>

#include "gloam/core/chunks.hpp"
#include "gloam/field/passage.hpp"

namespace gloam {

/// What it takes to enter a tile.
struct Toll {
    static constexpr PathCost forbidden = ~PathCost{0};

    PathCost extra = 0; ///< On top of the step's length.
    bool solid = false; ///< No diagonal step may cut its corner.

    [[nodiscard]] static constexpr Toll blocked() { return {forbidden, true}; }
};

/// Cheapest paths by A*, where some tiles cost more than others: to keep to the dark, say.
/// Slower than PathFinder. It keeps its working memory between searches, so reuse one.
class TollPathFinder {
public:
    using Tolls = std::function<Toll(Tile)>;

    /// Fills `steps` and returns true, or empties it and returns false if no route turns up among the
    /// `patience` most promising tiles. Both ends must be on the map. `tolls` is asked once for each tile.
    /// No route that is tried may cost more than a PathCost holds: bar a tile with `Toll::forbidden`.
    bool find(Size map, const Tolls& tolls, Tile from, Tile to, std::vector<Direction>& steps, int patience);

private:
    struct Node {
        PathCost cost = 0; ///< A forbidden tile keeps 0, which no offer beats.
        PathCost extra = 0;
        std::uint8_t search = 0; ///< The rest means nothing unless this is the search in hand.
        bool solid = false;
        bool closed = false;
        Direction entered{};
    };
    /// Nodes come a chunk at a time, so memory follows the search and not the map.
    using Block = std::array<Node, chunk_area>;
    /// An estimate above a row above a column, so that no two are equal and ties go to the first in reading
    /// order.
    using Key = std::uint64_t;
    struct Waiting {
        Key key;
        std::uint32_t below;
    };
    class Open;

    void begin(Size map);
    Block* add_block(Tile chunk);
    Node& node_at(Tile tile);
    void ask(Node& node, Tile tile, const Tolls& tolls) const;

    Grid<Block*> block_of_chunk_;
    std::vector<Tile> chunks_used_;
    std::vector<std::unique_ptr<Block>> blocks_;
    std::uint8_t search_ = 0;
    std::vector<Waiting> pool_;
    std::vector<Key> lowest_;
    std::vector<Key> distant_;
};

} // namespace gloam
