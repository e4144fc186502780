#include "gloam/render/ground/beam_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

struct Eye {
    static constexpr std::array attributes{2, 4, 4, 3, 1};

    SweepData sweep;
    float all_round;
};

/// Which ground is visible, and which is known.
class SightPass : public GroundPass {
public:
    SightPass()
        : GroundPass(
              {.name = "sight", .reads = {Unit::shades}, .writes = {{Unit::sight, four_bytes, GL_LINEAR}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.lamplit; }

private:
    static bool follows_eyes(const Frame& frame) {
        return frame.lights().fog_follows_eyes && frame.plan.smooth();
    }

    [[nodiscard]] int detail(const Frame& frame) const override { return frame.plan.sight_detail(); }

    void digest(const Frame& frame, PageDigests& digests) override {
        const bool follows = follows_eyes(frame);
        const bool flat_walls = frame.plan.flat_walls;
        const auto part_read = [&](const Shade& shade) {
            const bool by_tile = !follows || (flat_walls && (shade.flags & Shade::opaque) != 0);
            return shade.flags & (by_tile ? Shade::known | Shade::visible | Shade::opaque : Shade::known);
        };
        // Those who read this buffer filter it, so a page must also change when the edge of the next does.
        for (const Page& page : frame.pages.in_use()) {
            digests[page.slot].add(
                follows, shade_digests_.of_tiles(page, frame.scene.lighting.shades, page.tiles.grown(2),
                                                 Digest::of(follows, flat_walls), part_read));
        }
        eyes_.clear();
        if (!follows) return;
        for (const Sweep& eye : frame.lights().eyes) {
            frame.outlines.friendly_beam(eye, [&](const Beam& beam) {
                eyes_.add(frame, beam, {.all_round = all_round_radius(eye)}, {}, 0.5F, digests);
            });
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "sight_tiles", {.flat_walls = frame.plan.flat_walls})
            .set("follows_eyes", int(follows_eyes(frame)));
        fill_stale(frame);
        glBlendEquation(GL_MAX);
        eyes_.draw(
            frame, [&](const Beam&, const Page& page) { return is_stale(page); },
            [&] { use(frame, "sight_eyes", {}); });
    }

    ChunkDigests shade_digests_;
    BeamList<Eye> eyes_;
};

} // namespace

std::unique_ptr<Pass> make_sight_pass() {
    return std::make_unique<SightPass>();
}

} // namespace gloam
