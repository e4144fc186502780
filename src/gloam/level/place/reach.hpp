#pragma once

#include <glm/geometric.hpp>
#include <utility>

#include "gloam/level/place/terrain.hpp"
#include "gloam/scene/outline.hpp"

// This is shaders/outline.glsl and the rules of shaders/lamps.frag, for one texel, on the same outlines.

namespace gloam {

/// The texel of the ground that holds a point.
struct Sample {
    static constexpr int texels_per_tile = 16;

    Sample(glm::vec2 point, bool by_tile);

    Tile tile;
    glm::vec2 middle;
    bool is_centre; ///< It is one of the four that show the tile's centre.
};

/// Where one lamp or eye reaches. It is traced again only when that, or a tile near it, has changed.
class Reach {
public:
    enum class Answer : std::uint8_t { reached, blocked, outside_arc, too_far };

    /// The sweep must stand on the map.
    void aim(const Sweep& sweep, const Terrain& terrain);

    /// An eye's rim lies `slack` past its radius, as its cone's does.
    [[nodiscard]] Answer at(const Sample& sample, float slack = 0) const;
    [[nodiscard]] glm::vec2 offset_to(const Sample& sample) const {
        return (is_ruled(sample) ? centre_of(sample.tile) : sample.middle) - sweep_.at;
    }
    [[nodiscard]] Rgb light_on(const Sample& sample, Rgb colour) const;
    /// The tiles of which it reaches any part; with `by_tile`, those that `see` gives.
    [[nodiscard]] View tiles(const Terrain& terrain, bool by_tile) const;

private:
    [[nodiscard]] bool is_ruled(const Sample& sample) const { return settled_ && sample.is_centre; }
    [[nodiscard]] float inside_wedge(glm::vec2 offset) const;
    [[nodiscard]] Answer at(glm::vec2 offset, float slack) const;

    Sweep sweep_;
    Digest aimed_;
    std::uint64_t edits_ = 0;
    std::uint64_t changes_ = 0;
    glm::vec2 facing_{};
    glm::vec2 half_arc_{}; // Its sine and cosine.
    bool settled_ = false;
    std::size_t directions_ = 0;
    std::vector<Outline::Entry> entries_;
};

[[nodiscard]] inline Digest digest_of(const Sweep& sweep) {
    return Digest::of(sweep.at, sweep.radius, sweep.facing_degrees, sweep.arc_degrees, sweep.all_round,
                      sweep.least_width);
}

} // namespace gloam
