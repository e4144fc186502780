#pragma once

#include "gloam/import/tiled_map.hpp"
#include "gloam/scene/mural.hpp"

namespace gloam::tiled {

/// Whether a tile with these properties shows something that a game may take away: see Stamp::removable.
using IsRemovable = std::function<bool(const Properties&)>;

/// What is visible of a map, as Tiled draws it. Reads the images that it needs.
/// Throws Error, naming the layer and the cause.
[[nodiscard]] std::shared_ptr<const Mural> paint_mural(const Map& map, const ReadFile& read,
                                                       const IsRemovable& is_removable);

} // namespace gloam::tiled
