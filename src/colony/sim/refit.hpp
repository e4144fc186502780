#pragma once

#include "colony/sim/world.hpp"

// Carries a game in progress over to changed content.

namespace colony {

/// Throws Error unless every id means under the new content what it did under the old.
void require_same_rows(const Content& before, const Content& after);

/// Brings the state of a world that is not yet restored into the ranges of its content.
void refit(World& world);

} // namespace colony
