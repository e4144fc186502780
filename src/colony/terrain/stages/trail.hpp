#pragma once

#include "colony/terrain/stages/land.hpp"

namespace colony {

enum class Bridging : bool { forbidden, allowed };

/// Makes sure that one can walk from the landing to a tile that shares a side with `goal`. It goes round
/// what it can, and otherwise fells objects and lays straight bridges, though never on a `spared` tile.
/// Returns false, and changes nothing, if there is no way even so.
[[nodiscard]] bool open_trail(Land& land, const Rect& goal, std::span<const Tile> spared, Bridging bridging);

} // namespace colony
