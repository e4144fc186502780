#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// How near the raiders are to finding the colony, or what they will send. Returns where its bottom edge is.
float draw_threat(const Screen& screen, float top);

} // namespace colony
