#pragma once

#include "gloam/render/chunk_texture.hpp"
#include "gloam/render/frame.hpp"
#include "gloam/render/frame_uniforms.hpp"
#include "gloam/render/work_texture.hpp"

namespace gloam {

/// Samples along a tile's side: one for every three pixels or so, and never finer than the art.
[[nodiscard]] int light_detail_for(const Scene& scene, const Rect& tiles);

/// Works out light and fog at a few points of each tile in use, so that later passes need one fetch a pixel.
class LightPass {
public:
    /// Uploads what has changed, and fills in the uniforms that concern light and slopes.
    void prepare(const Frame& frame, FrameUniforms& uniforms);
    /// Leaves the light texture bound.
    void draw(const Frame& frame);

private:
    ChunkTexture shades_{Unit::shades, "shades"};
    ChunkTexture slopes_{Unit::slopes, "slopes"};
    WorkTexture texture_{Unit::light, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, "light"};
};

} // namespace gloam
