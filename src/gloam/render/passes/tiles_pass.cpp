#include "gloam/render/frame_uniforms.hpp"
#include "gloam/render/gpu/chunk_texture.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

class TilesPass : public Pass {
public:
    TilesPass() : Pass("tiles", {}) {}

    [[nodiscard]] bool is_needed(const Frame&) const override { return true; }

    void draw(Frame& frame) override {
        const Scene& scene = frame.scene;
        // A page reads the tiles beside it, and the hills that may shade it.
        const auto within = [&](int margin) {
            return frame.plan.lamplit ? frame.pages.tiles().grown(margin).clipped(scene.bounds) : frame.tiles;
        };
        shades_.sync(scene.lighting.shades, within(2), frame.stats);
        frame[Unit::shades] = {shades_.texture()};
        if (!scene.level()) {
            slopes_.sync(scene.slopes, within(SkyRay::longest_shadow), frame.stats);
            frame[Unit::slopes] = {slopes_.texture()};
        }
        const FrameUniforms uniforms = uniforms_of(frame, shades_.wrap(), slopes_.wrap());
        // OpenGL 3.3 may refuse to bind a block to a buffer that has no storage yet.
        glBindBuffer(GL_UNIFORM_BUFFER, uniform_buffer_);
        glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer_);
    }

private:
    ChunkTexture shades_{Unit::shades, "shades"};
    ChunkTexture slopes_{Unit::slopes, "slopes"};
    GlObject uniform_buffer_{GlObject::Kind::buffer};
};

} // namespace

std::unique_ptr<Pass> make_tiles_pass() {
    return std::make_unique<TilesPass>();
}

} // namespace gloam
