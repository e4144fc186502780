#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Finds how the land slopes and swells at each corner, so that hills are shaded smoothly and show no facets.
class ReliefPass : public GroundPass {
public:
    ReliefPass()
        : GroundPass({.name = "relief",
                      .reads = {Unit::slopes},
                      .writes = {{Unit::relief, four_bytes, GL_LINEAR}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && frame.plan.graded && frame.plan.smooth() && !frame.scene.level();
    }

private:
    [[nodiscard]] int detail(const Frame&) const override { return 2; }

    void digest(const Frame& frame, PageDigests& digests) override {
        // In tiles, as far as shaders/relief.frag reads.
        constexpr int reach = 5;
        for (const Page& page : frame.pages.in_use()) {
            digests[page.slot].add(
                slope_digests_.of_tiles(page, frame.scene.slopes, page.tiles.grown(reach), {},
                                        [](Slope slope) { return std::bit_cast<std::uint64_t>(slope); }));
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "relief", {});
        fill_stale(frame);
    }

    ChunkDigests slope_digests_;
};

} // namespace

std::unique_ptr<Pass> make_relief_pass() {
    return std::make_unique<ReliefPass>();
}

} // namespace gloam
