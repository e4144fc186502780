#pragma once

#include "colony/present/vantage.hpp"
#include "gloam/scene/layers.hpp"

namespace colony {

/// Merges view cones into outlines. Each tile gets a value that is 128 or more exactly when the rules put
/// the tile inside; how far above or below follows the cone's true edge, so the outline is no staircase.
class ConePainter {
public:
    explicit ConePainter(const SettlerRules& rules);

    void begin(const Rect& tiles);
    /// Only the part that the player can see is added. `exposure_percent` is that of the target in mind.
    void add(const Vantage& vantage, const Eyes& eyes, int exposure_percent);
    void finish(std::vector<ConePatch>& patches) const;

private:
    struct Sample {
        std::uint8_t reach = 0;
        std::uint8_t solid = 0;
        std::uint8_t focus = 0;
    };
    static constexpr int reach = View::near_radius + 1;
    static constexpr Size window{2 * reach + 1, 2 * reach + 1};

    std::array<Grid<std::uint8_t>, 8> wedges_;    // By facing.
    std::array<Grid<std::uint8_t>, reach> discs_; // By radius.
    Grid<std::uint8_t> adjacent_;
    Rect tiles_;
    std::vector<Sample> samples_;
};

} // namespace colony
