#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

/// Which end of the map's longer axis the landing may be at.
enum class LandingEnd : bool { either, north_or_west };

/// Puts the landing toward one end, and the far side at the other.
/// Of the sites that it tries it takes the driest and flattest, and likes one with water nearby.
void choose_landing_site(Land& land, LandingEnd end);

} // namespace colony
