#pragma once

#include "gloam/scene/camera.hpp"
#include "gloam/scene/walls.hpp"

namespace gloam {

/// How far a lamp or an eye reaches in every direction, as the entries that shaders/outline.glsl reads.
///
/// The directions are cut into four quarters, round east, west, south and north, and each quarter into equal
/// steps of slope. A depth is measured along the quarter's axis. After the directions comes an entry for each
/// tile in `tiles`, which gives the rules' own answer for its centre.
class Outline {
public:
    /// From the low bits: the depth at which shadow begins (12 bits), the depth at which its soft edge ends
    /// too (12), and how far inside that edge the direction lies (8).
    using Entry = std::uint32_t;
    static constexpr int depths_per_tile = 64;
    static constexpr int insets_per_step = 4;

    /// Enough that a step is about a texel wide at the rim. A `detail` of 1 shows only centres, and needs
    /// few.
    [[nodiscard]] static int steps_per_slope(int radius, int detail) {
        return std::max(2, std::min(detail, 16) * radius);
    }
    [[nodiscard]] static std::size_t entries_for(int radius, int detail) {
        return std::size_t(8 * steps_per_slope(radius, detail) + (2 * radius + 3) * (2 * radius + 3));
    }
    /// Holds all that can block it or be reached by it.
    [[nodiscard]] static Rect tiles(const Sweep& sweep) {
        return Rect::around(tile_under(sweep.at), sweep.radius + 1);
    }

    Outline() { fringes_.reserve(1 << 13); }

    /// Fills `entries`, whose size is `entries_for`. The walls must hold `tiles`.
    void trace(const Sweep& sweep, const Walls& walls, int detail, std::span<Entry> entries);

    /// Whether nothing blocks the way to a point at this offset. `directions` are an outline's first entries.
    [[nodiscard]] static bool is_clear(std::span<const Entry> directions, glm::vec2 offset);

    /// How much of a lamp's light the shadows leave there, from 0 to 1, with their penumbras.
    [[nodiscard]] static float unshaded(std::span<const Entry> directions, glm::vec2 offset);

    /// Whether the last one traced stands where the rules do, with no door ajar, so that they hold for it.
    [[nodiscard]] bool settled() const { return settled_; }

private:
    struct Step {
        float hard;
        float soft;
        float inset;
    };
    /// Where a step passes through the tip of an arm.
    struct Fringe {
        Step* step;
        float depth;
        float inset;
    };
    enum class Edge : std::uint8_t { firm, free_end, seal };

    void block_tile(const Walls& walls, Tile tile);
    void block(glm::vec2 from, glm::vec2 to, Edge edge);
    void block_quarter(std::span<Step> steps, glm::vec2 from, glm::vec2 to, Edge edge);
    void answer_centres(const Sweep& sweep, const Walls& walls, std::span<Entry> entries) const;

    glm::vec2 at_{};
    int steps_per_slope_ = 0;
    bool settled_ = false;
    std::vector<Step> steps_;
    std::vector<Fringe> fringes_;
};

/// The farthest that an outline reaches in a few dozen sectors, so that tiles in shadow need not be drawn.
class CoarseOutline {
public:
    CoarseOutline() = default;
    /// `directions` are the first of an outline's entries.
    explicit CoarseOutline(std::span<const Outline::Entry> directions);

    /// `corner` is the offset of the tile's north-west corner from the lamp.
    [[nodiscard]] bool may_reach(glm::vec2 corner) const;

private:
    static constexpr int sectors = 16;

    std::array<std::uint8_t, 4 * sectors> depths_{}; // In quarters of a tile.
};

} // namespace gloam
