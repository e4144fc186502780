#include "gloam/scene/view_projection.hpp"

#include <glm/geometric.hpp>
#include <numbers>

#include "gloam/scene/lens.hpp"

namespace gloam {
namespace {

ViewProjection perspective_of(const Camera& camera, Tile first) {
    const Lens lens(camera);
    const auto column = [&](glm::vec3 offset, float is_point) {
        const float nearness = glm::dot(offset, lens.back);
        const float w = is_point - nearness / lens.distance;
        const glm::vec2 across(glm::dot(offset, lens.right), glm::dot(offset, lens.down));
        return glm::vec4(lens.middle * w + lens.zoom * across, nearness, w);
    };
    const glm::vec3 origin = lens.point_of({first.x, first.y}, 0);
    return {.matrix = {column({1, 0, 0}, 0), column({0, 1, 0}, 0), column({0, 0, camera.rise}, 0),
                       column(origin, 1)},
            .block = column({0, 0, Lens::block_height}, 0),
            .eye = glm::vec2(lens.back * lens.distance - origin),
            .eye_is_near = 1,
            .towards_camera = {-lens.right.y, lens.right.x},
            .distance = lens.distance,
            .eye_height = lens.distance * lens.back.z,
            .foot = 0.22F};
}

} // namespace

bool ViewProjection::may_show(const Rect& pixels, glm::vec2 least, glm::vec2 most, float lowest,
                              float highest) const {
    const glm::vec4 middle = project((least + most) / 2.F, (lowest + highest) / 2);
    const glm::vec3 half = glm::vec3(most - least, highest - lowest) / 2.F;
    // Each edge of the screen is a plane, and the box must not lie wholly beyond any.
    const auto reaches = [&](glm::vec4 plane) {
        float farthest = glm::dot(plane, middle);
        for (int axis = 0; axis < 3; ++axis) farthest += std::abs(glm::dot(plane, matrix[axis])) * half[axis];
        return farthest > 0;
    };
    return reaches({1, 0, 0, -pixels.left}) && reaches({-1, 0, 0, pixels.right}) &&
           reaches({0, 1, 0, -pixels.top}) && reaches({0, -1, 0, pixels.bottom});
}

ViewProjection view_projection_of(const Camera& camera, Tile first, bool raised_blocks) {
    if (camera.projection == Projection::perspective) return perspective_of(camera, first);
    const float across = camera.zoom;
    const float down = camera.zoom * camera.aspect;
    const glm::vec4 origin(camera.to_screen({first.x, first.y}), 0, 1);
    if (camera.projection == Projection::isometric) {
        return {.matrix = {glm::vec4(across, down / 2, 1, 0), glm::vec4(-across, down / 2, 1, 0),
                           glm::vec4(0, -down * camera.rise, 0, 0), origin},
                .block = {0, -down, 0, 0},
                .screen_to_ground = {0.5F, -0.5F, 1 / camera.aspect, 1 / camera.aspect},
                .eye = {1, 1},
                .towards_camera = glm::vec2(std::numbers::sqrt2_v<float> / 2),
                .foot = camera.aspect / 4};
    }
    // The top stops short of the centre of the tile behind, and the face covers the front of the top.
    const float texel = raised_blocks ? 1.F / 16 : 0;
    return {.matrix = {glm::vec4(across, 0, 0, 0), glm::vec4(0, down, 1, 0), glm::vec4(0), origin},
            .block = {0, -down, 0, 0},
            .screen_to_ground = {1, 0, 0, 1 / camera.aspect},
            .foot = camera.aspect / 2,
            .top_share = 6 * texel,
            .face_share = 11 * texel};
}

} // namespace gloam
