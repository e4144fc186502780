#include "gloam/render/ground/cone_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// The last step on the ground: fog, the soft cones, and then each other cone in turn.
class CanvasPass : public GroundPass {
public:
    explicit CanvasPass(Unit output)
        : GroundPass({.name = "cones",
                      .reads = {Unit::sight, Unit::illumination, Unit::ground, Unit::soft_cones},
                      .writes = {{output, four_bytes}}}),
          over_ground_(output == Unit::canvas) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        if (over_ground_) return frame.plan.baked();
        return frame.plan.cones_apart && !frame.lights().cones.empty();
    }

private:
    [[nodiscard]] int detail(const Frame& frame) const override { return frame.plan.cone_detail; }
    [[nodiscard]] bool needs_page(const Page& page) const override {
        return page.on_screen && (over_ground_ || has_cones_[page.slot] != 0);
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        for (const Page& page : frame.pages.in_use())
            digests[page.slot].add(frame.scene.background, page.missing_neighbours);
        for (ConeList& list : cones_) list.clear();
        if (over_ground_ && frame.plan.cones_apart) return;
        for (const ViewCone& cone : frame.lights().cones) {
            if (!is_drawn_softly(frame, cone)) add_cone(frame, cone, cones_[cone.friendly], digests);
        }
        if (over_ground_) return;
        // An empty digest tells the screen that a page has nothing to show.
        has_cones_.assign(frame.pages.slots(), 0);
        for (const ConeList& list : cones_)
            list.each_page([&](const Page& page) { has_cones_[page.slot] = 1; });
        for (const Page& page : frame.pages.in_use()) {
            if (has_cones_[page.slot] == 0) digests[page.slot] = {};
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "fog",
            {.graded = frame.plan.graded,
             .baked = over_ground_,
             .soft_cones = frame[Unit::soft_cones].texture != 0});
        fill_stale(frame);
        // The canvas keeps in its alpha how far each texel flickers.
        if (over_ground_)
            glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        for (const bool friendly : {true, false}) {
            cones_[friendly].draw(
                frame, [&](const Beam&, const Page& page) { return is_stale(page); },
                [&] { use(frame, "view_cones", {.masked = !friendly}); });
        }
    }

    bool over_ground_;
    std::array<ConeList, 2> cones_;       // By whether they are friendly.
    std::vector<std::uint8_t> has_cones_; // By slot.
};

} // namespace

std::unique_ptr<Pass> make_canvas_pass(Unit output) {
    return std::make_unique<CanvasPass>(output);
}

} // namespace gloam
