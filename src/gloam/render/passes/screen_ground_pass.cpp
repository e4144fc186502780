#include "gloam/render/gpu/ground_mesh.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Drapes one of the ground's buffers over the land. Away from water and mist it takes one fetch a pixel.
class ScreenGroundPass : public Pass {
public:
    explicit ScreenGroundPass(Unit buffer)
        : Pass(buffer == Unit::canvas ? "ground" : "cones",
               {Unit::shades, Unit::sight, Unit::mist, Unit::illumination, Unit::lamp_ways}),
          buffer_(buffer) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame[buffer_].texture != 0; }

    void draw(Frame& frame) override {
        const bool bottom = buffer_ == Unit::canvas;
        Switches switches = frame.switches();
        switches.solid = bottom && !switches.overdraw;
        mesh_.begin(true, switches.solid);
        for (const Page& page : frame.pages.in_use()) {
            if (page.on_screen && (*frame[buffer_].digests)[page.slot] != Digest{})
                mesh_.add(frame, page.tiles.clipped(frame.tiles));
        }
        frame.target_screen();
        if (switches.solid) glDisable(GL_BLEND);
        bind_texture(Unit::source, frame[buffer_].texture);
        set_filter(frame.view.converges() && frame.plan.graded ? GL_LINEAR : GL_NEAREST);
        using enum GroundMesh::Kind;
        for (const GroundMesh::Kind kind : {plain, misty, water, misty_water}) {
            if (!mesh_.has(kind)) continue;
            switches.misty = kind == misty || kind == misty_water;
            switches.water = kind == water || kind == misty_water;
            frame.programs.use("ground", switches)
                .set("detail", float(frame.plan.cone_detail))
                .set("page_side", float(frame.pages.side()));
            mesh_.draw(frame, kind, bottom);
        }
    }

private:
    Unit buffer_;
    GroundMesh mesh_;
};

} // namespace

std::unique_ptr<Pass> make_screen_ground_pass(Unit buffer) {
    return std::make_unique<ScreenGroundPass>(buffer);
}

} // namespace gloam
