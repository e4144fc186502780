#include <glm/geometric.hpp>

#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/ground_mesh.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Whether anything but known ground may show in a part of the viewport.
bool may_show_mist(const Scene& scene, const Rect& pixels) {
    const Camera& camera = scene.camera;
    // A line of sight may leave the lens's range before it meets the ground.
    const auto misses = [&](glm::vec2 pixel, int height) {
        return glm::distance(camera.to_screen(camera.to_ground(pixel, float(height)), float(height)), pixel) >
               1;
    };
    const int lowest = scene.lowest - 1;
    if (misses({pixels.left, pixels.top}, lowest) || misses({pixels.left, pixels.bottom}, scene.highest))
        return true;
    const Rect tiles = camera.tiles_under(pixels, lowest, scene.highest);
    if (tiles.clipped(scene.bounds) != tiles) return true;
    std::uint8_t known = Shade::known;
    ChunkDigests::each_value(scene.lighting.shades, tiles,
                             [&](Tile, const Shade& shade) { known &= shade.flags; });
    return known == 0;
}

/// Calls `visit(pixels)` for runs of cells of the screen, which together hold all the mist that shows.
void each_gap(const Frame& frame, auto&& visit) {
    const Rect& pixels = frame.pixels;
    // Software drivers work in squares of 64 pixels.
    const int side = 64 * (std::max(pixels.size().width, pixels.size().height) / 1024 + 1);
    for (int top = pixels.top; top < pixels.bottom; top += side) {
        Rect run{pixels.left, top, pixels.left, std::min(top + side, pixels.bottom)};
        for (int left = pixels.left; left < pixels.right; left += side) {
            const int right = std::min(left + side, pixels.right);
            if (may_show_mist(frame.scene, {left, run.top, right, run.bottom})) {
                run.right = right;
                continue;
            }
            if (!run.empty()) visit(run);
            run.left = run.right = right;
        }
        if (!run.empty()) visit(run);
    }
}

/// Draws the mist as the screen would show it with nothing in front. It is soft, so a few texels are enough.
class MistPass : public Pass {
public:
    MistPass() : Pass("mist", {Unit::ground, Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.misty; }

    void draw(Frame& frame) override {
        mesh_.begin(true, true);
        for (const Page& page : frame.pages.in_use()) {
            if (frame[Unit::canvas].texture != 0 && page.on_screen)
                mesh_.add_misty(frame, page.tiles.clipped(frame.tiles));
        }
        bool shows = mesh_.has(GroundMesh::Kind::misty);
        if (!shows) each_gap(frame, [&](const Rect&) { shows = true; });
        if (!shows) return;

        constexpr int most_texels = 168;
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
        if (!mesh_.has(GroundMesh::Kind::misty)) return false;
        frame.programs.use("mist_ground", {.graded = frame.plan.graded});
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

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame[Unit::mist].texture != 0; }

    void draw(Frame& frame) override {
        gaps_.clear();
        gaps_.reserve(most_gaps);
        each_gap(frame,
                 [&](const Rect& gap) { gaps_.emplace_back(gap.left, gap.top, gap.right, gap.bottom); });
        if (gaps_.empty()) return;
        frame.target_screen();
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_FALSE);
        frame.programs.use("backdrop", {});
        buffer_.sync(std::as_bytes(std::span(gaps_)), frame.stats);
        constexpr Attribute box[] = {{4, GL_FLOAT, false, 0}};
        draw_instances(box, sizeof(glm::vec4), gaps_.size(), frame.stats);
    }

private:
    static constexpr std::size_t most_gaps = 128;

    std::vector<glm::vec4> gaps_;
    StreamedInstances buffer_;
};

} // namespace

std::unique_ptr<Pass> make_mist_pass() {
    return std::make_unique<MistPass>();
}

std::unique_ptr<Pass> make_backdrop_pass() {
    return std::make_unique<BackdropPass>();
}

} // namespace gloam
