#pragma once

#include <glm/vec4.hpp>

#include "gloam/render/atlas_textures.hpp"
#include "gloam/render/programs.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

[[nodiscard]] inline glm::vec4 unit_colour(Rgb colour) {
    return glm::vec4(colour.r, colour.g, colour.b, 255) / 255.F;
}

/// What every pass of one frame shares.
struct Frame {
    const Scene& scene;
    Rect tiles; ///< In use. Never empty.
    int light_detail;
    Programs& programs;
    AtlasTextures& atlases;
    FrameStats& stats;

    /// Those that follow from the projection.
    [[nodiscard]] Switches switches() const {
        const bool isometric = scene.camera.projection == Projection::isometric;
        return {
            .isometric = isometric, .sloped = isometric && !scene.level(), .overdraw = scene.show_overdraw};
    }

    void draw_quads(std::size_t count) const {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(count));
        ++stats.draw_calls;
        stats.instances += std::int64_t(count);
    }
};

} // namespace gloam
