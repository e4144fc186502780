#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "gloam/field/sun.hpp"
#include "gloam/field/tree_shape.hpp"

namespace gloam {

/// `shades` on level ground, unrounded, as shaders/sky_shadows.frag draws it between centres. `offset` leads
/// from the point to the middle of the solid's tile.
[[nodiscard]] inline bool shades_point(const SkyRay& ray, Solid solid, glm::vec2 offset) {
    if (solid.height == 0) return false;
    constexpr float unit = SkyRay::unit;
    constexpr float longest = SkyRay::longest_shadow;
    const glm::vec2 towards = glm::vec2(ray.towards.x, ray.towards.y) / unit;
    const float climb = float(ray.climb) / unit;
    const float across = std::abs(towards.x * offset.y - towards.y * offset.x);
    if (solid.form == Solid::Form::block) {
        const glm::vec2 end = towards * std::min(float(solid.height) / climb, longest);
        const glm::vec2 room = 0.5F + glm::abs(end) * 0.5F - glm::abs(offset - end * 0.5F);
        return room.x >= 0 && room.y >= 0 && across <= 0.5F * (std::abs(towards.x) + std::abs(towards.y));
    }
    const float along = glm::dot(towards, offset);
    if (along < 0 || along > longest) return false;
    const float up = along * climb / float(solid.height) * unit;
    const bool in_trunk = across * unit <= tree_shape::trunk_half_width;
    const float out = across * unit / tree_shape::crown_half_width;
    if (solid.form == Solid::Form::cone)
        return up < tree_shape::cone_starts ? in_trunk
                                            : out <= (unit - up) / (unit - tree_shape::cone_starts);
    constexpr float half_height = (unit - tree_shape::round_crown_starts) / 2;
    const float above = (up - tree_shape::round_crown_starts - half_height) / half_height;
    return (above < 0 && in_trunk) || out * out + above * above <= 1;
}

} // namespace gloam
