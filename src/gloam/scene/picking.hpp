#pragma once

#include "gloam/scene/scene.hpp"

namespace gloam {

struct PickedQuad {
    std::size_t layer = 0;      ///< Its place in the scene's.
    const Quad* quad = nullptr; ///< In that layer, until it is next edited.
};

/// The flat or upright quad that is drawn on top at a pixel, by its texels that are at least half opaque.
/// Boxes hide what is behind them, but a mural does not. Shadows are passed over.
[[nodiscard]] std::optional<PickedQuad> pick_quad(const Scene& scene, glm::vec2 pixel);

} // namespace gloam
