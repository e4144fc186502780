#pragma once

#include "colony/terrain/stages/trail.hpp"

namespace colony {

/// Sees that wood, stone and food lie near the landing, and opens trails to them, to water and to the far
/// side. Returns false if this land cannot be made playable, being too cramped or too steep.
[[nodiscard]] bool make_playable(Land& land, Bridging bridging);

} // namespace colony
