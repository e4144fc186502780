#pragma once

#include "gloam/import/tiled/map.hpp"

namespace gloam::tiled {

/// The property's value in lower case, and short enough for a message.
[[nodiscard]] std::optional<std::string> word_in(const Properties& properties, std::string_view name);

/// Throws Error if it is set, but is neither true nor false.
[[nodiscard]] std::optional<bool> flag_in(const Properties& properties, std::string_view name);

/// Throws Error if it is set, but is not a number from `least` to `most`.
[[nodiscard]] std::optional<float> number_in(const Properties& properties, std::string_view name, float least,
                                             float most);

/// A property that is whole degrees or a point of the compass. Throws Error for anything else.
[[nodiscard]] std::optional<int> facing_degrees_in(const Properties& properties,
                                                   std::string_view name = "facing");

/// Whether anything in the map has `kind`, `blocks_movement` or `blocks_sight`, and so is taken at its word.
[[nodiscard]] bool has_own_properties(const Map& map);

} // namespace gloam::tiled
