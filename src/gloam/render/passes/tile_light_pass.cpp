#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Works out light and fog at a few points of each tile in use, so that layers need one fetch a pixel.
class TileLightPass : public Pass {
public:
    TileLightPass() : Pass("light", {Unit::shades, Unit::slopes}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return !frame.plan.lamplit; }

    void draw(Frame& frame) override {
        const int detail = frame.plan.detail;
        texture_.target_part({frame.tiles.size().width * detail, frame.tiles.size().height * detail});
        frame.programs.use(
            "tile_light",
            {.sloped = !frame.scene.level(), .graded = frame.plan.graded, .smooth = frame.plan.smooth()});
        draw_quads(1, frame.stats);
        frame[Unit::light] = {texture_.texture()};
    }

private:
    WorkTexture texture_{Unit::light, four_bytes, "light"};
};

} // namespace

std::unique_ptr<Pass> make_tile_light_pass() {
    return std::make_unique<TileLightPass>();
}

} // namespace gloam
