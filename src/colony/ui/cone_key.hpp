#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// Says what the fills of cones and the gaze marks mean, for as long as a raider is in view.
void draw_cone_key(const Screen& screen);

} // namespace colony
