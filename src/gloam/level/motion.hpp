#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <vector>

// Angles are in degrees, with 0 east and 90 north, and y is down.

namespace gloam {

inline namespace literals {

/// Says at the call what an angle is measured in.
consteval float operator""_deg(unsigned long long degrees) {
    return float(degrees);
}

} // namespace literals

/// Of length 1.
[[nodiscard]] inline glm::vec2 heading_of(float facing) {
    return {std::cos(glm::radians(facing)), -std::sin(glm::radians(facing))};
}

[[nodiscard]] inline float facing_towards(glm::vec2 from, glm::vec2 to) {
    return glm::degrees(std::atan2(from.y - to.y, to.x - from.x));
}

/// It turns the shorter way, by no more than `most`.
[[nodiscard]] inline float turned_towards(float facing, float wanted, float most) {
    return facing + std::clamp(std::remainder(wanted - facing, 360.F), -most, most);
}

/// From one facing to the other and back, easing at each end, once in every `period` of seconds.
[[nodiscard]] inline float swept_between(float one, float other, float seconds, float period) {
    return one + (other - one) * (0.5F - 0.5F * std::cos(glm::radians(360 * seconds / period)));
}

/// Where one is after going so far along a path. The points that it reaches are taken off the path.
[[nodiscard]] inline glm::vec2 follow(std::vector<glm::vec2>& path, glm::vec2 from, float distance) {
    auto next = path.begin();
    for (; next != path.end() && glm::distance(from, *next) <= distance; from = *next++)
        distance -= glm::distance(from, *next);
    path.erase(path.begin(), next);
    return path.empty() || distance <= 0 ? from : from + glm::normalize(path.front() - from) * distance;
}

} // namespace gloam
