#include "colony/app/camera_rig.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace colony {

void CameraRig::send(bool glides, const std::function<void(Camera&)>& move) {
    Camera goal = goal_.value_or(camera_);
    goal.viewport = camera_.viewport;
    move(goal);
    goal_.reset();
    (glides ? goal_.emplace() : camera_) = goal;
}

void CameraRig::shift(const std::function<void(Camera&)>& move) {
    move(camera_);
    if (goal_) move(*goal_);
}

void CameraRig::advance(double seconds) {
    constexpr double settling_seconds = 0.06;
    if (!goal_) return;
    const auto share = float(1 - std::exp(-seconds / settling_seconds));
    camera_.centre = glm::mix(camera_.centre, goal_->centre, share);
    // Blending tiles per pixel, in step with the centre, keeps the point under the cursor still.
    camera_.zoom = 1 / glm::mix(1 / camera_.zoom, 1 / goal_->zoom, share);
    const bool arrived = glm::distance(camera_.centre, goal_->centre) * camera_.zoom < 0.5F &&
                         std::abs(camera_.zoom / goal_->zoom - 1) < 0.003F;
    if (!arrived) return;
    camera_.centre = goal_->centre;
    camera_.zoom = goal_->zoom;
    goal_.reset();
}

} // namespace colony
