#include "gloam/scene/camera.hpp"

#include <glm/common.hpp>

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

} // namespace

glm::vec2 Camera::origin() const {
    return glm::floor(extent_of(viewport) / 2.F - project(*this, centre, 0) * zoom + 0.5F);
}

glm::vec2 Camera::to_screen(glm::vec2 ground, float height) const {
    return origin() + project(*this, ground, height) * zoom;
}

glm::vec2 Camera::to_ground(glm::vec2 pixel, float height) const {
    return unproject(*this, (pixel - origin()) / zoom, height);
}

Rect Camera::visible_tiles(int lowest, int highest) const {
    if (viewport.empty()) return {};
    glm::vec2 least = to_ground({0, 0}, float(lowest));
    glm::vec2 most = least;
    for (const int height : {lowest, highest}) {
        for (const Tile corner : Rect{0, 0, 2, 2}) {
            const glm::vec2 ground =
                to_ground(extent_of(viewport) * glm::vec2(corner.x, corner.y), float(height));
            least = glm::min(least, ground);
            most = glm::max(most, ground);
        }
    }
    const Tile first = tile_under(least);
    const Tile last = tile_under(most);
    return {first.x, first.y, last.x + 1, last.y + 1};
}

void Camera::drag(glm::vec2 pixels) {
    centre -= unproject(*this, pixels / zoom, 0);
}

void Camera::zoom_at(glm::vec2 pixel, float new_zoom) {
    const glm::vec2 from_middle = pixel - extent_of(viewport) / 2.F;
    centre += unproject(*this, from_middle / zoom - from_middle / new_zoom, 0);
    zoom = new_zoom;
}

void Camera::look_at(glm::vec2 ground, float height) {
    centre = unproject(*this, project(*this, ground, height), 0);
}

Tile tile_under(glm::vec2 ground) {
    const glm::vec2 whole = glm::floor(ground);
    return {int(whole.x), int(whole.y)};
}

glm::vec2 pick(const Camera& camera, glm::vec2 pixel, const Relief& relief) {
    auto low = float(relief.lowest);
    auto high = float(relief.highest);
    // The line of sight meets the ground exactly once, so halving finds the place.
    while (camera.projection == Projection::isometric && high - low > 1.F / 512) {
        const float middle = (low + high) / 2;
        (relief.height_at(camera.to_ground(pixel, middle)) > middle ? low : high) = middle;
    }
    return camera.to_ground(pixel, (low + high) / 2);
}

} // namespace gloam
