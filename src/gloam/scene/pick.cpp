#include <glm/common.hpp>
#include <optional>
#include <utility>

#include "gloam/scene/camera.hpp"
#include "gloam/scene/lens.hpp"

namespace gloam {
namespace {

/// A line of sight, from above all the ground at 0 to below it at 1.
struct Ray {
    glm::vec2 from;
    glm::vec2 to;
    float top;
    float bottom;

    [[nodiscard]] glm::vec2 at(float share) const { return glm::mix(from, to, share); }
    [[nodiscard]] bool is_under(const Relief& relief, float share) const {
        return relief.height_at(at(share)) >= glm::mix(top, bottom, share);
    }

    /// The ground is flat between its creases, so no ridge is missed by a walk that stops at each. They run
    /// along sixteenths of a tile, and along the diagonals of tiles.
    [[nodiscard]] float next_crease(float share) const {
        constexpr glm::vec2 axes[] = {{16, 0}, {0, 16}, {1, 1}, {1, -1}};
        double next = 1;
        for (const glm::vec2 axis : axes) {
            const double start = double(from.x) * axis.x + double(from.y) * axis.y;
            const double pace = double(to.x) * axis.x + double(to.y) * axis.y - start;
            if (pace == 0) continue;
            const double here = start + pace * share;
            const double line = pace > 0 ? std::floor(here + 0.01) + 1 : std::ceil(here - 0.01) - 1;
            next = std::min(next, (line - start) / pace);
        }
        return std::max(float(next), share + 1e-6F);
    }

    [[nodiscard]] glm::vec2 crossing(const Relief& relief, float above, float below) const {
        for (int halving = 0; halving < 14; ++halving) {
            const float middle = (above + below) / 2;
            (is_under(relief, middle) ? below : above) = middle;
        }
        return at(below);
    }
};

Ray ray_through(const Camera& camera, glm::vec2 pixel, float top, float bottom) {
    Ray ray{camera.to_ground(pixel, top), camera.to_ground(pixel, bottom), top, bottom};
    if (camera.projection != Projection::perspective) return ray;
    // It may leave the lens's range before it reaches either height.
    const Lens lens(camera);
    for (float* height : {&ray.top, &ray.bottom})
        *height = lens.height + lens.unproject(pixel, lens.w_at(pixel, *height)).z / lens.rise;
    return ray;
}

} // namespace

glm::vec2 pick(const Camera& camera, glm::vec2 pixel, const Relief& relief) {
    if (camera.projection == Projection::top_down || !relief.height_at)
        return camera.to_ground(pixel, float(relief.lowest + relief.highest) / 2);
    const Ray ray = ray_through(camera, pixel, float(relief.highest) + 0.25F, float(relief.lowest - 1));
    std::optional<glm::vec2> first;
    bool was_under = false;
    for (float share = 0, last = 0; share < 1;) {
        // The ground may drop at a crease, as it does beside a bridge, so it is tried just short of each.
        const float next = ray.next_crease(share);
        const float tried = glm::mix(std::exchange(share, next), next, 0.98F);
        const bool under = ray.is_under(relief, tried);
        if (under && !was_under) {
            const glm::vec2 ground = ray.crossing(relief, last, tried);
            if (!relief.is_drawn || relief.is_drawn(tile_under(ground))) return ground;
            if (!first) first = ground;
        }
        was_under = under;
        last = tried;
    }
    return first.value_or(ray.to);
}

} // namespace gloam
