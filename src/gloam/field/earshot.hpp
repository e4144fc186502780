#pragma once

#include <optional>

#include "gloam/core/grid.hpp"
#include "gloam/field/sight.hpp"

namespace gloam {

/// How far a sound carries: round whatever blocks sight, but not through it.
class Earshot {
public:
    /// `source` must be on the map.
    Earshot(const Opacity& opacity, Tile source, int radius);

    /// How many tiles the sound travels to get there; nothing if it does not.
    [[nodiscard]] std::optional<float> distance_to(Tile tile) const;
    [[nodiscard]] bool reaches(Tile tile) const { return area_.contains(tile) && cost_at(tile) <= limit_; }

private:
    [[nodiscard]] std::uint32_t cost_at(Tile tile) const {
        return costs_[tile - Tile{area_.left, area_.top}];
    }

    Rect area_;
    std::uint32_t limit_;
    Grid<std::uint32_t> costs_;
};

/// What an Earshot's `reaches` would say of one tile on the map, and much sooner.
[[nodiscard]] bool is_within_earshot(const Opacity& opacity, Tile source, int radius, Tile tile);

} // namespace gloam
