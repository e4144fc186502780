#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// The first colony's settler with that number, or their body. None if they are not in the world.
[[nodiscard]] EntityId person_numbered(const World& world, std::uint32_t number);
/// Null for anything but a settler or a settler's body.
[[nodiscard]] const Settler* person_in(const World& world, EntityId id);

/// Tops up what a settler has to throw.
void fill_pockets(Settler& settler, const Pockets& pockets);

} // namespace colony
