#include "gloam/render/ground/cone_list.hpp"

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
                              {0.18F, 0.018F, 0.17F, 0.7F, 0, 0},
                              {0.48F, 0.06F, 0.4F, 1, 0, 1}};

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

} // namespace

void add_cone(const Frame& frame, const ViewCone& cone, ConeList& list, PageDigests& digests) {
    Digest look = Digest::of(cone.colour, cone.manner, cone.strength, cone.friendly);
    for (std::size_t band = 0; band < cone.range.size(); ++band)
        look.add(cone.range[band], cone.range_in_cover[band]);
    const auto add = [&](const Beam& beam) {
        list.add(frame, beam, data_of(cone), look, cone_slack, digests);
    };
    cone.friendly ? frame.outlines.friendly_beam(cone.sweep, add)
                  : frame.outlines.each_beam(cone.sweep, ShownOn::all_ground, add);
}

} // namespace gloam
