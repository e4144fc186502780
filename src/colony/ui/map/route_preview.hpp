#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// The way that the selected settler would take to the pointer: each step in the colour of its light, and
/// red where a known enemy would see them.
class RoutePreview {
public:
    struct Step {
        Tile at;
        Band band{};
        bool is_watched = false;
    };

    void draw(const Screen& screen);

    /// Works it out afresh.
    const std::vector<Step>& plan(const Vantage& vantage, EntityId settler, Tile to, bool sneaks);

private:
    std::tuple<EntityId, Tile, Tile, bool, std::int64_t> planned_for_;
    TollPathFinder finder_;
    std::vector<Direction> directions_;
    std::vector<Step> steps_;
};

} // namespace colony
