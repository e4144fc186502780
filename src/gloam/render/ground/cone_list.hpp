#pragma once

#include "gloam/render/ground/beam_list.hpp"

namespace gloam {

/// What shaders/view_cones.vert takes.
struct ConeData {
    static constexpr std::array attributes{2, 4, 4, 3, 3, 3, 3, 4, 3};

    SweepData sweep;
    glm::vec3 colour;
    glm::vec3 range;
    glm::vec3 range_in_cover;
    glm::vec4 opacities;
    float all_round;
    float fade;
    float dark_edge;
};

using ConeList = BeamList<ConeData>;

/// In tiles: its rim, and the filter that a soft one is read through, lie a little outside a cone.
inline constexpr float cone_slack = 0.4F;

/// Adds a cone to a list, and to the digests of the pages that it touches.
void add_cone(const Frame& frame, const ViewCone& cone, ConeList& list, PageDigests& digests);

/// The buffer that a cone is drawn in, where Unit::canvas stands for Unit::marks too. The soft cones' is as
/// coarse as the edge of sight, and costs a quarter as much, which counts because they are many and always on
/// the move.
[[nodiscard]] inline Unit buffer_for(const Frame& frame, const ViewCone& cone) {
    if (cone.manner == ViewCone::Manner::threat) return Unit::threats;
    const bool soft = cone.friendly && cone.manner < ViewCone::Manner::whole && frame.plan.soft_cones;
    return soft ? Unit::soft_cones : Unit::canvas;
}

} // namespace gloam
