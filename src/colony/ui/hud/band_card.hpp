#pragma once

#include "colony/ui/screen.hpp"

namespace colony {

/// In place of the settlers, for whoever leads a faction. Returns where its bottom edge is.
float draw_band(const Screen& screen, float top);

} // namespace colony
