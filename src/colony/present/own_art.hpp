#pragma once

#include "colony/sim/world.hpp"
#include "gloam/scene/mural.hpp"

namespace colony {

/// The map's own art, if it has any that was drawn for this view. In the other, the game's sprites stand in.
[[nodiscard]] inline const Mural* mural_for(const World& world, Projection projection) {
    const Mural* mural = world.art.mural.get();
    return mural && mural->lattice.projection == projection ? mural : nullptr;
}

/// Whether that art shows an object on a tile, and shows it as it now is. It cannot show a door open or a
/// machine running.
[[nodiscard]] inline bool art_shows_object(const World& world, Tile tile, Stack stack) {
    return stack.object != KindId::none && stack.object == world.art.pictured[tile].object &&
           stack.state == 0 && !stack.built && !world.content->rules_of(stack.object).machine;
}

/// Whether it shows an object there that it no longer should.
[[nodiscard]] inline bool art_is_outdated(const World& world, Tile tile, Stack stack) {
    return world.art.pictured[tile].object != KindId::none && !art_shows_object(world, tile, stack);
}

} // namespace colony
