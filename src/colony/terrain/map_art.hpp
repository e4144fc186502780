#pragma once

#include <memory>

#include "colony/terrain/tile_kind.hpp"
#include "gloam/core/grid.hpp"

namespace gloam {
struct Mural;
}

namespace colony {

/// What a map's own art shows of one tile, besides its ground. The game draws only the rest.
struct Pictured {
    KindId feature = KindId::none;
    KindId object = KindId::none;
    bool lifts_off = false; ///< The object is a picture of its own, and there is art under it.

    static void fields(auto& self, auto&& visit) {
        visit("feature", self.feature);
        visit("object", self.object);
        visit("lifts_off", self.lifts_off);
    }
};

/// The art that a map brought with it, if any. It is saved, but the rules never read it.
struct MapArt {
    std::shared_ptr<const Mural> mural;
    Grid<Pictured> pictured;
};

} // namespace colony
