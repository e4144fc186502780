#pragma once

#include <span>
#include <string>

#include "gloam/core/colour.hpp"
#include "gloam/core/tile.hpp"

namespace colony {

using namespace gloam;

// Each reads the text of one option, and throws Error with the cause. Both ends of a range are included.

[[nodiscard]] std::uint64_t whole_number(std::string_view text, std::uint64_t lowest, std::uint64_t highest);
[[nodiscard]] double real_number(std::string_view text, double lowest, double highest);
/// X,Y
[[nodiscard]] Tile tile_from(std::string_view text);
/// WxH
[[nodiscard]] Size size_from(std::string_view text, int smallest_side, int largest_side);
/// RRGGBB in hexadecimal, with or without a # before it.
[[nodiscard]] Rgb colour_from(std::string_view text);
/// Where the text stands among the names, in any letter case.
[[nodiscard]] std::size_t choice_from(std::string_view text, std::span<const std::string_view> names);

[[nodiscard]] std::string joined(std::span<const std::string_view> names, std::string_view separator);

} // namespace colony
