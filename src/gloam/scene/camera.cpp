#include "gloam/scene/camera.hpp"

#include <glm/common.hpp>

#include "gloam/scene/lens.hpp"

namespace gloam {
namespace {

/// The picture plane, in tiles.
glm::vec2 project(const Camera& camera, glm::vec2 ground, float height) {
    if (camera.projection == Projection::top_down) return {ground.x, ground.y * camera.aspect};
    return {ground.x - ground.y, ((ground.x + ground.y) / 2 - camera.rise * height) * camera.aspect};
}

glm::vec2 unproject(const Camera& camera, glm::vec2 plane, float height) {
    plane.y /= camera.aspect;
    if (camera.projection == Projection::top_down) return plane;
    const float depth = plane.y + camera.rise * height;
    return {depth + plane.x / 2, depth - plane.x / 2};
}

glm::vec2 extent_of(Size size) {
    return {float(size.width), float(size.height)};
}

bool converges(const Camera& camera) {
    return camera.projection == Projection::perspective;
}

} // namespace

float Camera::heading_degrees() const {
    return converges(*this) ? yaw_degrees : projection == Projection::isometric ? 45 : 0;
}

float Camera::scale_at(glm::vec2 ground, float steps) const {
    if (!converges(*this)) return zoom;
    const Lens lens(*this);
    return zoom / std::max(lens.project(lens.point_of(ground, steps)).z, Lens::nearest);
}

glm::vec2 Camera::origin() const {
    if (converges(*this)) return to_screen({});
    return glm::floor(extent_of(viewport) / 2.F - project(*this, centre, 0) * zoom + 0.5F);
}

glm::vec2 Camera::to_screen(glm::vec2 ground, float steps) const {
    if (!converges(*this)) return origin() + project(*this, ground, steps) * zoom;
    const Lens lens(*this);
    const glm::vec3 point = lens.project(lens.point_of(ground, steps));
    // What is behind the eye lands far off screen, on the side where it lies.
    return lens.middle + (glm::vec2(point) - lens.middle * point.z) / std::max(point.z, Lens::nearest / 4);
}

glm::vec2 Camera::to_ground(glm::vec2 pixel, float steps) const {
    if (!converges(*this)) return unproject(*this, (pixel - origin()) / zoom, steps);
    const Lens lens(*this);
    return centre + glm::vec2(lens.unproject(pixel, lens.w_at(pixel, steps)));
}

Rect Camera::visible_tiles(int lowest, int highest) const {
    return tiles_under(Rect::of(viewport), lowest, highest);
}

Rect Camera::tiles_under(const Rect& pixels, int lowest, int highest) const {
    if (pixels.empty()) return {};
    const glm::vec2 top_left(pixels.left, pixels.top);
    glm::vec2 least = to_ground(top_left, float(lowest));
    glm::vec2 most = least;
    for (const int steps : {lowest, highest}) {
        for (const Tile corner : Rect{0, 0, 2, 2}) {
            const glm::vec2 ground =
                to_ground(top_left + extent_of(pixels.size()) * glm::vec2(corner.x, corner.y), float(steps));
            least = glm::min(least, ground);
            most = glm::max(most, ground);
        }
    }
    const Tile first = tile_under(least);
    const Tile last = tile_under(most);
    return {first.x, first.y, last.x + 1, last.y + 1};
}

void Camera::drag(glm::vec2 pixels) {
    if (!converges(*this)) return void(centre -= unproject(*this, pixels / zoom, 0));
    const Lens lens(*this);
    const float foreshortening = lens.back.z * lens.back.z;
    centre -= glm::vec2(lens.right * pixels.x + lens.down * (pixels.y / foreshortening)) / zoom;
}

void Camera::zoom_at(glm::vec2 pixel, float new_zoom) {
    zoom_at(pixel, new_zoom, height);
}

void Camera::zoom_at(glm::vec2 pixel, float new_zoom, float steps) {
    if (converges(*this)) {
        const glm::vec2 kept = to_ground(pixel, steps);
        // The centre closes on that point in height too, as if the whole scene were scaled about it.
        height = glm::mix(steps, height, zoom / new_zoom);
        zoom = new_zoom;
        centre += kept - to_ground(pixel, steps);
        return;
    }
    const glm::vec2 from_middle = pixel - extent_of(viewport) / 2.F;
    centre += unproject(*this, from_middle / zoom - from_middle / new_zoom, 0);
    zoom = new_zoom;
}

void Camera::look_at(glm::vec2 ground, float steps) {
    centre = converges(*this) ? ground : unproject(*this, project(*this, ground, steps), 0);
    height = steps;
}

Tile tile_under(glm::vec2 ground) {
    const glm::vec2 whole = glm::floor(ground);
    return {int(whole.x), int(whole.y)};
}

} // namespace gloam
