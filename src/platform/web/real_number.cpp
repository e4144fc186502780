#include "gloam/core/real_number.hpp"

#include <cstdlib>
#include <string>

namespace gloam {

// Emscripten's from_chars reads only whole numbers. Its strtod knows no locale but C.
std::optional<double> parse_real(std::string_view text) {
    if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != text.npos)
        return std::nullopt;
    const std::string terminated(text);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    return *end == '\0' ? std::optional(number) : std::nullopt;
}

} // namespace gloam
