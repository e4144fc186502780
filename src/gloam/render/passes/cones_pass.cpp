#include "gloam/render/ground/cone_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Gathers the soft cones, or the threats, into a buffer that the canvas lays over the ground.
class ConesPass : public GroundPass {
public:
    explicit ConesPass(Unit output)
        : GroundPass({.name = output == Unit::threats ? "threats" : "soft cones",
                      .consults = {Unit::sight, Unit::illumination},
                      .writes = {{output, four_bytes, output == Unit::threats ? GL_NEAREST : GL_LINEAR}}}),
          output_(output) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && std::ranges::any_of(frame.lights().cones, [&](const ViewCone& cone) {
                   return buffer_for(frame, cone) == output_;
               });
    }

private:
    [[nodiscard]] int detail(const Frame& frame) const override {
        return output_ == Unit::threats ? frame.plan.cone_detail : frame.plan.sight_detail();
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        cones_.clear();
        for (const ViewCone& cone : frame.lights().cones) {
            if (buffer_for(frame, cone) == output_) add_cone(frame, cone, cones_, digests);
        }
        // Soft cones are read through a filter, so a page changes when the edge of the next one does.
        const int spill = output_ == Unit::soft_cones ? 1 : 0;
        cones_.each_page([&](const Page& page) {
            digests[page.slot].add(page.missing_neighbours);
            frame.pages.each_touching(page.tiles.grown(spill), [&](const Page& near) {
                digests[page.slot].add((*frame[Unit::sight].digests)[near.slot],
                                       (*frame[Unit::illumination].digests)[near.slot]);
            });
        });
    }

    void paint(const Frame& frame) override {
        use(frame, "fog", {});
        fill_stale(frame);
        // Ground is no more dangerous for being watched twice, so threats do not add up. Each keeps its rim.
        if (output_ == Unit::threats) glBlendEquation(GL_MAX);
        cones_.draw(
            frame, [&](const Beam&, const Page& page) { return is_stale(page); },
            [&] { use(frame, "view_cones", {.masked = output_ == Unit::threats}); });
    }

    Unit output_;
    ConeList cones_;
};

} // namespace

std::unique_ptr<Pass> make_cones_pass(Unit output) {
    return std::make_unique<ConesPass>(output);
}

} // namespace gloam
