#pragma once

#include "gloam/import/tiled/map.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam::tiled {

/// What only a game knows about a map's art.
struct ArtRoles {
    /// Whether a tile with these properties shows something that it may take away: see Stamp::removable.
    std::function<bool(const Properties&)> is_removable;
    /// Whether a layer is over people's heads: see Stamp::overhead.
    std::function<bool(const Layer&)> is_overhead;
};

/// What is visible of a map, as Tiled draws it. Reads the images that it needs, and adds to the map's
/// warnings whatever it must leave out. Throws Error, naming the layer and the cause.
[[nodiscard]] std::shared_ptr<const Mural> paint_mural(Map& map, const ReadFile& read, const ArtRoles& roles);

} // namespace gloam::tiled
