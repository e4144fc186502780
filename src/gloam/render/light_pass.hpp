#pragma once

#include "gloam/render/chunk_texture.hpp"
#include "gloam/render/frame.hpp"
#include "gloam/render/frame_uniforms.hpp"

namespace gloam {

/// Works out light and fog at a few points of each tile in use, so that later passes need one fetch a pixel.
class LightPass {
public:
    /// Uploads what has changed, and fills in the uniforms that concern light and slopes.
    void prepare(const Frame& frame, FrameUniforms& uniforms);
    /// Leaves the light texture bound, and its own framebuffer.
    void draw(const Frame& frame);

private:
    void make_room(Size size);

    ChunkTexture shades_{Unit::shades, "shades"};
    ChunkTexture slopes_{Unit::slopes, "slopes"};
    GlObject texture_{GlObject::Kind::texture};
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    Size room_;
    int detail_ = 1;
};

} // namespace gloam
