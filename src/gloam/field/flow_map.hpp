#pragma once

#include <optional>

#include "gloam/field/passage.hpp"

namespace gloam {

enum class SourceId : std::uint32_t {};

struct Flow {
    PathCost distance = 0;
    SourceId source{};

    friend bool operator==(const Flow&, const Flow&) = default;
};

/// For every tile, the nearest source and the distance to it; a tie goes to the lowest id.
/// A source may stand on a blocked tile. The map depends only on the passage and the sources as
/// they are now, though `update` repairs only what their changes reach. Up to 2^29 tiles.
class FlowMap {
public:
    FlowMap() = default;
    explicit FlowMap(Size size) : labels_(size), seeded_(size) {}

    /// Replaces any source on that tile.
    void add_source(Tile at, SourceId id);
    /// Does nothing if there is none. The repair also covers the ground of neighbours with the same id.
    void remove_source(Tile at);
    /// Call when a tile opens or is blocked.
    void passage_changed(Tile at);

    /// Returns whether there was anything to repair.
    bool update(const Passage& passage);
    /// Forgets the sources and all that flowed from them.
    void clear();

    /// Nothing if no source can be reached.
    [[nodiscard]] std::optional<Flow> at(Tile tile) const {
        const Label label = labels_[tile];
        if (label == unreached) return std::nullopt;
        return Flow{PathCost(label >> 32), SourceId(label & 0xFFFF'FFFF)};
    }

    /// The first step towards the nearest source. The last step of a route is onto the source itself.
    [[nodiscard]] std::optional<Direction> downhill(const Passage& passage, Tile from) const;

private:
    /// Distance above source id, so that one comparison applies the tie rule too.
    using Label = std::uint64_t;
    static constexpr Label unreached = ~Label{0};

    /// Holds `unreached` as zeros, so that the ground that nothing reaches takes no memory.
    class StoredLabel {
    public:
        StoredLabel(Label label = unreached) : inverse_(~label) {}
        operator Label() const { return ~inverse_; }

    private:
        Label inverse_;
    };
    struct Source {
        Tile at;
        SourceId id;
    };
    struct Seed {
        Label label;
        std::uint32_t index;
    };
    /// A step yet to be tried: eight times the index of the tile that it leaves, plus its Direction.
    using Step = std::uint32_t;
    struct Bucket {
        std::vector<Step> steps; ///< The first `size` count. The rest are room to write without checking.
        std::size_t size = 0;

        /// The end, with room after it for every step from that many tiles.
        Step* room_for(std::size_t tiles);
    };

    [[nodiscard]] static constexpr Label stepped(Label label, Direction direction) {
        return label + (Label{cost_of(direction)} << 32);
    }
    /// Drops the labels that name a removed source, and adds the tiles that border them to `shores_`.
    void drain_basin(const Source& source);
    void drop_unsupported(const Passage& passage);
    void flood(const Passage& passage);
    /// Tries some of the first bucket's steps, and files those that follow from them in the other two.
    void try_steps(const Passage& passage, std::span<const Step> steps, Label end_of_next);

    Grid<StoredLabel> labels_;
    std::vector<Tile> changed_;
    std::vector<Source> removed_;
    // Scratch space, kept so that steady updates allocate nothing.
    std::vector<Rect> runs_;
    std::vector<std::uint32_t> shores_;
    std::vector<Tile> suspects_;
    std::vector<Seed> seeds_;
    BitGrid seeded_;
    std::array<Bucket, 3> buckets_;
};

} // namespace gloam
