#include "gloam/core/real_number.hpp"

#include <charconv>

namespace gloam {

std::optional<double> parse_real(std::string_view text) {
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace gloam
