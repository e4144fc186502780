#include "gloam/render/ground/cone_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// The faint and calm cones, which the canvas lays over the ground.
class SoftConesPass : public GroundPass {
public:
    SoftConesPass()
        : GroundPass({.name = "soft cones",
                      .consults = {Unit::sight, Unit::illumination},
                      .writes = {{Unit::soft_cones, four_bytes, GL_LINEAR}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && std::ranges::any_of(frame.lights().cones, [&](const ViewCone& cone) {
                   return is_drawn_softly(frame, cone);
               });
    }

private:
    [[nodiscard]] int detail(const Frame& frame) const override { return frame.plan.sight_detail(); }

    void digest(const Frame& frame, PageDigests& digests) override {
        cones_.clear();
        for (const ViewCone& cone : frame.lights().cones) {
            if (is_drawn_softly(frame, cone)) add_cone(frame, cone, cones_, digests);
        }
        cones_.each_page([&](const Page& page) {
            digests[page.slot].add((*frame[Unit::sight].digests)[page.slot],
                                   (*frame[Unit::illumination].digests)[page.slot]);
        });
    }

    void paint(const Frame& frame) override {
        use(frame, "fog", {});
        fill_stale(frame);
        cones_.draw(
            frame, [&](const Beam&, const Page& page) { return is_stale(page); },
            [&] { use(frame, "view_cones", {}); });
    }

    ConeList cones_;
};

} // namespace

std::unique_ptr<Pass> make_soft_cones_pass() {
    return std::make_unique<SoftConesPass>();
}

} // namespace gloam
