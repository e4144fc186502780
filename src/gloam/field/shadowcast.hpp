#pragma once

#include "gloam/field/sight.hpp"

namespace gloam {

/// Sight by plain symmetric shadowcasting, a tile at a time. It serves any radius, and is what
/// the bit masks are tested against.
[[nodiscard]] View shadowcast(const Opacity& opacity, const Viewer& viewer);

} // namespace gloam
