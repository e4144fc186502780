#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// What finishing a site would cut off from home.
struct Enclosure {
    HoldUp hold_up = HoldUp::none;
    /// Where the builder must go first, so as not to be shut in.
    std::optional<Tile> way_out;
};

/// It looks only so far round the site, and takes all the ground that leads out of that as joined up.
[[nodiscard]] Enclosure enclosure_by(const World& world, EntityId site, EntityId builder);

} // namespace colony
