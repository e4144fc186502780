#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Draws the mist as the screen would show it with nothing in front. It is soft, so a few texels are enough.
class MistPass : public Pass {
public:
    MistPass() : Pass("mist", {}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.misty; }

    void draw(Frame& frame) override {
        constexpr int most_texels = 256;
        const Size viewport = frame.scene.camera.viewport;
        const int shrink = std::max(viewport.width, viewport.height) / most_texels + 1;
        texture_.target({viewport.width / shrink + 1, viewport.height / shrink + 1});
        frame.programs.use("mist", {});
        draw_quads(1, frame.stats);
        frame[Unit::mist] = {texture_.texture()};
    }

private:
    WorkTexture texture_{Unit::mist, four_bytes, "mist", GL_LINEAR};
};

/// Shows the mist wherever no ground was drawn.
class BackdropPass : public Pass {
public:
    BackdropPass() : Pass("mist", {Unit::mist}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.misty; }

    void draw(Frame& frame) override {
        frame.target_screen();
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_FALSE);
        frame.programs.use("backdrop", {});
        draw_quads(1, frame.stats);
    }
};

} // namespace

std::unique_ptr<Pass> make_mist_pass() {
    return std::make_unique<MistPass>();
}

std::unique_ptr<Pass> make_backdrop_pass() {
    return std::make_unique<BackdropPass>();
}

} // namespace gloam
