#pragma once

#include "colony/sim/content/content.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {

/// A sheet with the content's own sprites in new rows below. Each replaces any set of its name.
[[nodiscard]] SpriteSheet with_own_sprites(const SpriteSheet& built_in, const Content& content);

} // namespace colony
