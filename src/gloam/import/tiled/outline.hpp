#pragma once

#include "gloam/import/tiled/document.hpp"

namespace gloam::tiled {

/// An object's shape, in its own numbers from its position, before it is rotated.
[[nodiscard]] std::pair<Shape, std::vector<glm::vec2>> read_outline(const Element& object);

/// Where the x axis points, turned clockwise by so much.
[[nodiscard]] glm::vec2 axis_at(float degrees);

/// An offset within something whose x axis has been turned.
[[nodiscard]] inline glm::vec2 rotated(glm::vec2 x_axis, glm::vec2 offset) {
    return x_axis * offset.x + glm::vec2(-x_axis.y, x_axis.x) * offset.y;
}

} // namespace gloam::tiled
