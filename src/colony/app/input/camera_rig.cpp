#include "colony/app/input/camera_rig.hpp"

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
    // A turn moves the whole picture, so it takes longer.
    constexpr double turning_seconds = 0.1;
    if (!goal_) return;
    const auto share = float(1 - std::exp(-seconds / settling_seconds));
    camera_.centre = glm::mix(camera_.centre, goal_->centre, share);
    // Blending tiles per pixel, in step with the centre, keeps the point under the cursor still.
    camera_.zoom = 1 / glm::mix(1 / camera_.zoom, 1 / goal_->zoom, share);
    camera_.height = glm::mix(camera_.height, goal_->height, share);
    const auto turn_share = float(1 - std::exp(-seconds / turning_seconds));
    camera_.yaw_degrees = glm::mix(camera_.yaw_degrees, goal_->yaw_degrees, turn_share);
    camera_.pitch_degrees = glm::mix(camera_.pitch_degrees, goal_->pitch_degrees, turn_share);
    const float degrees_to_go = std::abs(camera_.yaw_degrees - goal_->yaw_degrees) +
                                std::abs(camera_.pitch_degrees - goal_->pitch_degrees);
    const bool arrived = glm::distance(camera_.centre, goal_->centre) * camera_.zoom < 0.5F &&
                         std::abs(camera_.zoom / goal_->zoom - 1) < 0.003F &&
                         std::abs(camera_.height - goal_->height) < 0.03F && degrees_to_go < 0.05F;
    if (!arrived) return;
    goal_->viewport = camera_.viewport;
    camera_ = *goal_;
    goal_.reset();
}

} // namespace colony
