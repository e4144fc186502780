#include "gloam/render/ground/beam_list.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// How a cone is painted. The first four are opacities.
struct ConeLook {
    float solid;
    float rest;
    float arcs;
    float rim;
    float fade;      ///< How much of those is lost with distance.
    float dark_edge; ///< How strongly the rim is set off from bright ground.
};

/// By ViewCone::Manner.
constexpr ConeLook looks[] = {{0.035F, 0.015F, 0, 0.16F, 0, 0},
                              {0.2F, 0.08F, 0.06F, 0.62F, 1, 0},
                              {0.2F, 0.04F, 0.16F, 0.7F, 0, 0},
                              {0.5F, 0.07F, 0.34F, 1, 0, 1}};

struct ConeData {
    static constexpr std::array attributes{2, 4, 4, 2, 3, 3, 3, 4, 3};

    SweepData sweep;
    glm::vec3 colour;
    glm::vec3 range;
    glm::vec3 range_in_cover;
    glm::vec4 opacities;
    float all_round;
    float fade;
    float dark_edge;
};

ConeData data_of(const ViewCone& cone) {
    const ConeLook& look = looks[std::size_t(cone.manner)];
    const auto ranges = [](const std::array<int, 3>& range) {
        return glm::vec3(range[0], range[1], range[2]);
    };
    return {{},
            glm::vec3(unit_colour(cone.colour)),
            ranges(cone.range),
            ranges(cone.range_in_cover),
            glm::vec4(glm::vec3(look.solid, look.rest, look.arcs) * cone.strength, look.rim),
            all_round_radius(cone.sweep),
            look.fade,
            look.dark_edge};
}

/// The last step on the ground, and the only one that is paid for as creatures look about: fog, and then each
/// cone in turn.
class CanvasPass : public GroundPass {
public:
    explicit CanvasPass(Unit output)
        : GroundPass({.name = "cones",
                      .reads = {Unit::sight, Unit::illumination, Unit::ground},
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
        cones_.clear();
        if (over_ground_ && frame.plan.cones_apart) return;
        for (const ViewCone& cone : frame.lights().cones) {
            Digest look = Digest::of(cone.colour, cone.manner, cone.strength);
            for (std::size_t band = 0; band < cone.range.size(); ++band)
                look.add(cone.range[band], cone.range_in_cover[band]);
            const auto add = [&](const Beam& beam) {
                cones_.add(frame, beam, data_of(cone), look, 0.2F, digests);
            };
            cone.friendly ? frame.outlines.friendly_beam(cone.sweep, add)
                          : frame.outlines.each_beam(cone.sweep, ShownOn::all_ground, add);
        }
        if (over_ground_) return;
        // An empty digest tells the screen that a page has nothing to show.
        has_cones_.assign(frame.pages.slots(), 0);
        cones_.each_page([&](const Page& page) { has_cones_[page.slot] = 1; });
        for (const Page& page : frame.pages.in_use()) {
            if (has_cones_[page.slot] == 0) digests[page.slot] = {};
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "fog", {.graded = frame.plan.graded, .baked = over_ground_});
        fill_stale(frame);
        // The canvas keeps in its alpha how far each texel flickers.
        if (over_ground_)
            glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        cones_.draw(
            frame, [&](const Beam&, const Page& page) { return is_stale(page); },
            [&] { use(frame, "view_cones", {}); });
    }

    bool over_ground_;
    BeamList<ConeData> cones_;
    std::vector<std::uint8_t> has_cones_; // By slot.
};

} // namespace

std::unique_ptr<Pass> make_canvas_pass(Unit output) {
    return std::make_unique<CanvasPass>(output);
}

} // namespace gloam
