#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gloam::tiled {

/// The names of the layers, classes and properties that block in a Tiled map, in lower case. With no list
/// they are worked out, and with an empty one only Gloam's own properties count.
using WallChoice = std::optional<std::vector<std::string>>;

/// From names with commas between them, or "none". Throws Error for an empty name.
[[nodiscard]] WallChoice wall_choice_from(std::string_view text);

} // namespace gloam::tiled
