#pragma once

#include <optional>

#include "gloam/scene/camera.hpp"

namespace colony {

using namespace gloam;

/// Takes a camera where it is sent: at once, or gliding.
class CameraRig {
public:
    explicit CameraRig(Camera& camera) : camera_(camera) {}

    /// `move` is applied to the camera as it will be once it has arrived.
    void send(bool glides, const std::function<void(Camera&)>& move);
    /// Moves the camera and where it is heading alike.
    void shift(const std::function<void(Camera&)>& move);
    void advance(double seconds);

private:
    Camera& camera_;
    std::optional<Camera> goal_;
};

} // namespace colony
