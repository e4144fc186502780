#pragma once

#include "gloam/render/ground/beam_list.hpp"

namespace gloam {

/// What shaders/view_cones.vert takes.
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

using ConeList = BeamList<ConeData>;

/// Adds a cone to a list, and to the digests of the pages that it touches.
void add_cone(const Frame& frame, const ViewCone& cone, ConeList& list, PageDigests& digests);

/// Whether it is drawn at the coarser detail of the edge of sight. Its lines are soft then, and it costs a
/// quarter as much, which counts because such cones are many and always on the move.
[[nodiscard]] inline bool is_drawn_softly(const Frame& frame, const ViewCone& cone) {
    return cone.friendly && cone.manner < ViewCone::Manner::whole && !frame.plan.cones_apart &&
           frame.plan.sight_detail() < frame.plan.detail;
}

} // namespace gloam
