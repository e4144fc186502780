#pragma once

#include "colony/app/arguments.hpp"

namespace colony {

/// Opens the window, and returns when the player closes it. Throws NoDisplay if there is no display.
void play(Playthrough playthrough, const WorldArguments& world, const ViewArguments& view);

} // namespace colony
