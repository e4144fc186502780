#pragma once

#include "gloam/scene/scene.hpp"

namespace gloam {

/// How a scene is to be lit. Every pass goes by this, so that none decides for itself.
struct LightPlan {
    /// The ground's buffers hold no more than this. A picture that needs more is drawn in parts.
    static constexpr std::size_t most_texels = 12'000'000;

    bool lamplit = false; ///< The scene has Lights. Without, only `detail` and `graded` apply.
    bool graded = false;
    bool decorated = false;
    bool bounce = false;
    bool flat_walls = false;
    bool misty = false;
    bool roofs = false;
    bool over_host = false; ///< The host's frame shows wherever no layer covers it.
    /// In perspective, whether the outlines of still sprites are smoothed as those of moving ones are.
    bool soft_scenery = false;

    /// Texels along a tile's side. With 1, each tile is lit evenly.
    int detail = 1;
    int cone_detail = 1;
    int page_side = 1; ///< In tiles.
    /// For a camera that turns: the side of a square of tiles that holds those in use, whichever way it
    /// looks.
    int turning_room = 0;
    /// How far the pixel that holds a tile's centre may lie from it, in tiles.
    float centre_error = 0;

    /// The first so many layers lie on the ground, under the cones.
    std::size_t ground_layers = 0;
    /// The first so many of those are shaded once for each texel of their art, and cached.
    std::size_t baked_layers = 0;
    /// Whether something that is not baked covers the ground, so that cones must be drawn on screen, over it.
    bool cones_apart = false;
    /// Whether there are enough calm cones that it pays to draw them coarsely.
    bool soft_cones = false;

    [[nodiscard]] bool smooth() const { return detail > 1; }
    [[nodiscard]] bool baked() const { return baked_layers > 0; }
    /// The edge of sight is soft, so it can be coarser.
    [[nodiscard]] int sight_detail() const { return detail % 4 == 0 && detail > 8 ? detail / 2 : detail; }
};

[[nodiscard]] LightPlan plan_light(const Scene& scene, bool over_host);

/// Whether its cells hide all that lies under them.
[[nodiscard]] inline bool is_solid(const CellLayer& layer) {
    return layer.opacity >= 1 && !layer.transparent && !layer.multiplies;
}

} // namespace gloam
