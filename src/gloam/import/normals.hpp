#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// Normals for `Atlas::normals`, for art that has none: each picture is rounded at its edges, and its bright
/// texels stand higher. A picture is one cell, unless one of the `sets` says that it spans more.
[[nodiscard]] Image derive_normals(const Atlas& atlas, const decltype(SpriteSheet::sets)& sets = {});

} // namespace gloam
