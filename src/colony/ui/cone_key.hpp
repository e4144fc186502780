#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// Says what the two fills of a raider's cone mean, for as long as a raider is in view.
void draw_cone_key(const Screen& screen);

} // namespace colony
