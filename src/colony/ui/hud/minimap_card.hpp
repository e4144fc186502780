#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

inline constexpr float minimap_side = 128;

/// The whole map, north up, in the bottom right corner. A click or a drag moves the camera.
void draw_minimap(const Screen& screen);

} // namespace colony
