#include "gloam/scene/lens.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace gloam {
namespace {

/// In heights of the viewport, which makes it 26 degrees tall. The horizon then never shows.
constexpr float focal_length = 2.17F;
/// In steps of height. A closer view narrows in place of moving in, so that the eye stays clear of the hills.
constexpr float least_distance = 96;

} // namespace

Lens::Lens(const Camera& camera)
    : centre(camera.centre),
      height(camera.height),
      rise(camera.rise),
      zoom(camera.zoom),
      middle(glm::vec2(camera.viewport.width, camera.viewport.height) / 2.F) {
    const float yaw = glm::radians(camera.yaw_degrees);
    const float pitch =
        glm::radians(std::clamp(camera.pitch_degrees, Camera::lowest_pitch, Camera::highest_pitch));
    const glm::vec2 towards_eye(std::sin(yaw), std::cos(yaw));
    right = {towards_eye.y, -towards_eye.x, 0};
    down = {towards_eye * std::sin(pitch), -std::cos(pitch)};
    back = {towards_eye * std::cos(pitch), std::sin(pitch)};
    // A very wide viewport is a strip cut from one of the usual shape.
    const float tall = 2 * std::max({middle.y, middle.x * 9 / 16, 1.F});
    distance = std::max(focal_length * tall / zoom, least_distance * rise);
}

glm::vec3 Lens::project(glm::vec3 point) const {
    const float w = 1 - glm::dot(point, back) / distance;
    return {middle * w + zoom * glm::vec2(glm::dot(point, right), glm::dot(point, down)), w};
}

glm::vec3 Lens::unproject(glm::vec2 pixel, float w) const {
    const glm::vec2 offset = (pixel - middle) * (w / zoom);
    return right * offset.x + down * offset.y + back * (distance * (1 - w));
}

float Lens::w_at(glm::vec2 pixel, float steps) const {
    const float eye = distance * back.z;
    const float fall = eye - down.z * (pixel.y - middle.y) / zoom;
    return fall > 0 ? std::clamp((eye - (steps - height) * rise) / fall, nearest, farthest) : farthest;
}

} // namespace gloam
