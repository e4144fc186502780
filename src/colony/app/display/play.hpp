#pragma once

#include "colony/app/cli/arguments.hpp"

namespace colony {

/// Opens the window, and returns when the player closes it or, in a page, at once. Throws NoDisplay if there
/// is no display. A fault in the settings file goes to `errors`, and the game goes on.
void play(Playthrough playthrough, const WorldArguments& world, const ViewArguments& view,
          std::ostream& errors);

} // namespace colony
