#include "gloam/render/ground/patches.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Drapes one of the ground's buffers over the land, at one fetch a pixel.
class ScreenGroundPass : public Pass {
public:
    explicit ScreenGroundPass(Unit buffer)
        : Pass(buffer == Unit::canvas ? "ground" : "cones", {Unit::slopes}), buffer_(buffer) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame[buffer_].texture != 0; }

    void draw(Frame& frame) override {
        const Pages& pages = frame.pages;
        for (const Page& page : pages.in_use()) {
            if (page.on_screen && (*frame[buffer_].digests)[page.slot] != Digest{})
                patches_.add(pages, page.tiles.clipped(frame.tiles));
        }
        Switches switches = frame.switches();
        switches.solid = buffer_ == Unit::canvas && !switches.overdraw;
        frame.target_screen();
        if (switches.solid) glDisable(GL_BLEND);
        bind_texture(Unit::source, frame[buffer_].texture);
        frame.programs.use("ground", switches)
            .set("detail", float(frame.plan.cone_detail))
            .set("page_side", pages.side());
        patches_.draw(frame.stats, switches.sloped ? pages.side() * pages.side() : 1);
    }

private:
    Unit buffer_;
    Patches<> patches_;
};

} // namespace

std::unique_ptr<Pass> make_screen_ground_pass(Unit buffer) {
    return std::make_unique<ScreenGroundPass>(buffer);
}

} // namespace gloam
