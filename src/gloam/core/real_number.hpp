#pragma once

#include <optional>
#include <string_view>

namespace gloam {

/// The number that the whole text spells in decimal, whatever the locale.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);

} // namespace gloam
