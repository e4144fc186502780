#pragma once

#include "colony/sim/world.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace colony {

/// The map's own art, if this view can show it. In the others, the game's sprites stand in. Art that was
/// drawn from above can lie on the ground in perspective, but isometric art cannot turn.
[[nodiscard]] inline const Mural* mural_for(const World& world, Projection projection) {
    const Mural* mural = world.origin.art.mural.get();
    const Projection wanted = projection == Projection::perspective ? Projection::top_down : projection;
    return mural && mural->lattice.projection == wanted ? mural : nullptr;
}

/// Whether that art shows an object on a tile, and shows it as it now is. It cannot show a door open or a
/// machine running.
[[nodiscard]] inline bool art_shows_object(const World& world, Tile tile, Stack stack) {
    return stack.object != KindId::none && stack.object == world.origin.art.pictured[tile].object &&
           stack.state == 0 && stack.owner == SideId::none && !world.content->rules_of(stack.object).machine;
}

/// Whether it shows an object there that it no longer should.
[[nodiscard]] inline bool art_is_outdated(const World& world, Tile tile, Stack stack) {
    return world.origin.art.pictured[tile].object != KindId::none && !art_shows_object(world, tile, stack);
}

} // namespace colony
