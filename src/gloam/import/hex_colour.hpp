#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// RRGGBB, or with `may_have_alpha` AARRGGBB too, with or without a # before it.
[[nodiscard]] inline std::optional<Rgba> hex_colour(std::string_view digits, bool may_have_alpha = false) {
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const bool has_alpha = may_have_alpha && digits.size() == 8;
    const char* end = digits.data() + digits.size();
    std::uint32_t bits = 0;
    if ((digits.size() != 6 && !has_alpha) || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    return Rgba{{std::uint8_t(bits >> 16), std::uint8_t(bits >> 8), std::uint8_t(bits)},
                std::uint8_t(has_alpha ? bits >> 24 : 255)};
}

} // namespace gloam
