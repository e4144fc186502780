#pragma once

#include "gloam/scene/scene.hpp"

namespace gloam {

struct PickedQuad {
    std::size_t layer = 0;      ///< Its place in the scene's.
    const Quad* quad = nullptr; ///< In that layer, until it is next edited.
};

enum class PickAmong : std::uint8_t { all_quads, moving_quads };

/// The flat or upright quad that is drawn on top at a pixel, by its texels that are at least half opaque.
/// Shadows and silhouettes are passed over. So are boxes and a mural, so a quad behind a wall is still found.
[[nodiscard]] std::optional<PickedQuad> pick_quad(const Scene& scene, glm::vec2 pixel,
                                                  PickAmong among = PickAmong::all_quads);

} // namespace gloam
