#include "gloam/render/ground/cone_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// The last step on the ground: fog, the soft cones, the threats, and then each other cone in turn.
class CanvasPass : public GroundPass {
public:
    explicit CanvasPass(Unit output)
        : GroundPass(
              {.name = "cones",
               .reads = {Unit::sight, Unit::illumination, Unit::ground, Unit::soft_cones, Unit::threats},
               .writes = {{output, four_bytes, GL_NEAREST, false}}}),
          over_ground_(output == Unit::canvas) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        if (over_ground_) return frame.plan.baked();
        return frame.plan.cones_apart && !frame.lights().cones.empty();
    }

private:
    [[nodiscard]] bool takes_cones(const Frame& frame) const {
        return over_ground_ != frame.plan.cones_apart;
    }

    [[nodiscard]] int detail(const Frame& frame) const override { return frame.plan.cone_detail; }
    [[nodiscard]] bool needs_page(const Page& page) const override {
        return page.on_screen && (over_ground_ || has_cones_[page.slot] != 0);
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        for (const Page& page : frame.pages.in_use())
            digests[page.slot].add(frame.scene.background, page.missing_neighbours, takes_cones(frame));
        cones_.clear();
        if (!takes_cones(frame)) return;
        for (const ViewCone& cone : frame.lights().cones) {
            if (buffer_for(frame, cone) == Unit::canvas) add_cone(frame, cone, cones_, digests);
        }
        if (over_ground_) return;

        // An empty digest tells the screen that a page has nothing to show.
        has_cones_.assign(frame.pages.slots(), 0);
        for (const ViewCone& cone : frame.lights().cones) {
            frame.outlines.friendly_beam(cone.sweep, [&](const Beam& beam) {
                frame.pages.each_touching(Outline::tiles(cone.sweep), [&](const Page& page) {
                    if (beam.may_touch(page.tiles, cone_slack)) has_cones_[page.slot] = 1;
                });
            });
        }
        for (const Page& page : frame.pages.in_use()) {
            if (has_cones_[page.slot] == 0) digests[page.slot] = {};
        }
    }

    void paint(const Frame& frame) override {
        const auto takes = [&](Unit unit) { return takes_cones(frame) && frame[unit].texture != 0; };
        use(frame, "fog",
            {.graded = frame.plan.graded,
             .baked = over_ground_,
             .soft_cones = takes(Unit::soft_cones),
             .threats = takes(Unit::threats)});
        fill_stale(frame);
        // The canvas keeps in its alpha how far each texel flickers.
        if (over_ground_) glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        cones_.draw(
            frame, [&](const Beam&, const Page& page) { return is_stale(page); },
            [&] { use(frame, "view_cones", {.masked = true}); });
    }

    bool over_ground_;
    ConeList cones_;
    std::vector<std::uint8_t> has_cones_; // By slot.
};

} // namespace

std::unique_ptr<Pass> make_canvas_pass(Unit output) {
    return std::make_unique<CanvasPass>(output);
}

} // namespace gloam
