#include "gloam/render/ground/beam_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

struct LampData {
    static constexpr std::array attributes{2, 4, 4, 3, 3, 3};

    SweepData sweep;
    glm::vec3 colour;
    float flicker;
    float haze;
    float glare;
};

/// Adds up the lamps, each within its outline. There is no limit on how many may shine on a tile.
class LampsPass : public GroundPass {
public:
    LampsPass()
        : GroundPass({.name = "light",
                      .reads = {Unit::shades},
                      .consults = {Unit::sight},
                      .writes = {{Unit::lamps, four_halves}, {Unit::lamp_ways, four_halves}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.lamplit; }

private:
    static bool is_soft(const Frame& frame) { return frame.plan.graded || frame.lights().exact_is_soft; }

    void digest(const Frame& frame, PageDigests& digests) override {
        lamps_.clear();
        shafts_ = strips_ = false;
        if (frame.lights().from_shades) {
            for (const Page& page : frame.pages.in_use()) {
                digests[page.slot].add(
                    shade_digests_.of_tiles(page, frame.scene.lighting.shades, page.tiles, {},
                                            [](const Shade& shade) { return shade.lamps; }));
            }
            return;
        }
        if (frame.scene.lighting.mode == LightMode::unlit) return;
        // A flat wall reads the light beside it, which may lie in the next page.
        const float slack = frame.plan.flat_walls ? 1.2F : 0.2F;
        for (const Light& lamp : frame.lights().lamps) {
            const float haze = frame.plan.decorated && frame.plan.smooth() ? lamp.haze : 0;
            const LampData data{
                {}, {lamp.colour.r, lamp.colour.g, lamp.colour.b}, lamp.flicker, haze, lamp.glare};
            frame.outlines.each_beam(lamp.sweep, lamp.shown_on, [&](const Beam& beam) {
                lamps_.add(frame, beam, data,
                           Digest::of(lamp.colour, lamp.flicker, haze, lamp.glare, is_soft(frame)), slack,
                           digests);
                shafts_ |= haze > 0;
                strips_ |= lamp.sweep.least_width > 0;
            });
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "lamps_start", {.lit = frame.lights().from_shades});
        fill_stale(frame);
        glBlendFunc(GL_ONE, GL_ONE);
        for (const bool masked : {false, true}) {
            lamps_.draw(
                frame,
                [&](const Beam& beam, const Page& page) { return beam.masked() == masked && is_stale(page); },
                [&] {
                    use(frame, "lamps",
                        {.graded = frame.plan.graded,
                         .smooth = is_soft(frame),
                         .masked = masked,
                         .shafts = shafts_,
                         .strips = strips_});
                });
        }
    }

    ChunkDigests shade_digests_;
    BeamList<LampData> lamps_;
    bool shafts_ = false;
    bool strips_ = false;
};

} // namespace

std::unique_ptr<Pass> make_lamps_pass() {
    return std::make_unique<LampsPass>();
}

} // namespace gloam
