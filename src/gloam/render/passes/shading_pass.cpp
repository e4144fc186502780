#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Brings every kind of light together, and shades the ground once for each texel of its art.
class ShadingPass : public GroundPass {
public:
    ShadingPass()
        : GroundPass(
              {.name = "shading",
               .reads = {Unit::shades, Unit::slopes, Unit::albedo, Unit::bumps, Unit::lamps, Unit::lamp_ways,
                         Unit::relief, Unit::sky_shadows, Unit::contact_shadows, Unit::bounce},
               .writes = {{Unit::illumination, four_halves}, {Unit::ground, four_bytes}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.lamplit; }

private:
    [[nodiscard]] std::size_t outputs_needed(const Frame& frame) const override {
        return frame.plan.baked() ? 2 : 1;
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        const Lighting& lighting = frame.scene.lighting;
        const LightPlan& plan = frame.plan;
        const SkyRay ray = frame.sky_ray().value_or(SkyRay{});
        const Digest hour =
            Digest::of(lighting.mode, lighting.sky, lighting.sun, plan.roofs,
                       frame.lights().sky_under_roofs.value_or(Rgb{}), lighting.exposure, lighting.vividness,
                       lighting.towards_sun, ray.towards, frame.lights().sun ? 0 : frame.lights().moonlight);
        const bool even_walls = plan.flat_walls && !(plan.graded && plan.smooth());
        const auto part_read = [&](Shade shade) {
            shade.flags &= std::uint8_t(~Shade::visible);
            if (!even_walls || (shade.flags & Shade::opaque) == 0) shade.lamps = {};
            return std::bit_cast<std::uint64_t>(shade);
        };
        for (const Page& page : frame.pages.in_use()) {
            Digest& digest = digests[page.slot].add(hour);
            digest.add(shade_digests_.of_tiles(page, lighting.shades,
                                               page.tiles.grown(plan.flat_walls ? 1 : 0),
                                               Digest::of(even_walls), part_read));
            if (plan.flat_walls) digest.add(page.missing_neighbours);
            if (frame.scene.level()) continue;
            digest.add(slope_digests_.of_tiles(page, frame.scene.slopes, page.tiles, {}, [](Slope slope) {
                return std::bit_cast<std::uint64_t>(slope);
            }));
        }
    }

    void paint(const Frame& frame) override {
        const LightPlan& plan = frame.plan;
        use(frame, "shading",
            {.sloped = !frame.scene.level(),
             .graded = plan.graded,
             .smooth = plan.smooth(),
             .decorated = plan.decorated,
             .baked = plan.baked(),
             .flat_walls = plan.flat_walls,
             .bounce = plan.bounce,
             .roofs = plan.roofs})
            .set("bounce_first", glm::ivec2(frame.pages.tiles().left, frame.pages.tiles().top));
        fill_stale(frame);
    }

    ChunkDigests shade_digests_;
    ChunkDigests slope_digests_;
};

} // namespace

std::unique_ptr<Pass> make_shading_pass() {
    return std::make_unique<ShadingPass>();
}

} // namespace gloam
