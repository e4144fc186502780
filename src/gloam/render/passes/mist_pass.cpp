#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/ground_mesh.hpp"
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
        const Size size{viewport.width / shrink + 1, viewport.height / shrink + 1};
        if (draw_edge_of_unknown(frame, size)) {
            blurred_.target(size);
            edge_.bind();
            frame.programs.use("mist_blur", {});
            draw_quads(1, frame.stats);
            blurred_.bind();
        } else {
            edge_.bind();
        }
        mist_.target(size);
        frame.programs.use("mist", {});
        draw_quads(1, frame.stats);
        frame[Unit::mist] = {mist_.texture()};
    }

private:
    /// Returns whether there is any.
    bool draw_edge_of_unknown(const Frame& frame, Size size) {
        edge_.target(size);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        if (frame[Unit::canvas].texture == 0) return false;
        mesh_.begin(true, true);
        for (const Page& page : frame.pages.in_use()) mesh_.add_misty(frame, page.tiles.clipped(frame.tiles));
        if (!mesh_.has(GroundMesh::Kind::misty)) return false;
        bind_texture(Unit::source, frame[Unit::canvas].texture);
        frame.programs.use("mist_ground", {});
        mesh_.draw(frame, GroundMesh::Kind::misty, false);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        return true;
    }

    GroundMesh mesh_;
    WorkTexture edge_{Unit::source, four_bytes, "edge of the unknown", GL_LINEAR};
    WorkTexture blurred_{Unit::source, four_bytes, "blurred edge", GL_LINEAR};
    WorkTexture mist_{Unit::mist, four_bytes, "mist", GL_LINEAR};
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
