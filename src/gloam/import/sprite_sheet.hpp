#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// Joins an atlas to the TOML index that gloam-art writes beside it, where each key names a set:
/// `tree = { span = [2, 2], cells = [518, 520] }`. Throws Error, naming the line, if the index is faulty.
[[nodiscard]] SpriteSheet read_sprite_sheet(Atlas atlas, std::string_view index);

} // namespace gloam
