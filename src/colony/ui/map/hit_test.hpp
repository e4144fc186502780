#pragma once

#include <glm/vec2.hpp>

namespace colony {

/// Whether a press at this point, in ImGui's units, belongs to the interface as it was last drawn. ImGui's
/// own WantCaptureMouse is for where the pointer was a frame ago, and a tap comes with no warning.
[[nodiscard]] bool interface_takes(glm::vec2 point);

/// Scrolls down whatever was last drawn at a point, by so many units. Returns false if nothing there scrolls.
bool scroll_interface(glm::vec2 point, float by);

} // namespace colony
