#pragma once

#include "colony/files/content/rows.hpp"
#include "colony/sim/content/content.hpp"

// The [[tile]] tables of a content file.

namespace colony {

inline constexpr int max_watts = 1'000'000;
inline constexpr std::array<std::string_view, 3> layer_names{"ground", "feature", "object"};

/// Fills in `kinds` and `rules`. Returns the table of each kind, from id 1.
std::vector<TomlTable> read_kinds(const TomlValue& list, Content& content);

[[nodiscard]] KindId read_kind_name(const TomlValue& value, const TileKinds& kinds);

} // namespace colony
