#pragma once

#include "gloam/import/tiled/document.hpp"

namespace gloam::tiled {

/// The tiles in `holder`, which is a layer's `data` or one of its chunks, in any encoding and compression.
/// Throws Error unless there are exactly as many as `size` says, and never unpacks more.
[[nodiscard]] Grid<Gid> decode_cells(const Element& data, pugi::xml_node holder, Size size);

} // namespace gloam::tiled
