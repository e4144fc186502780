#include "gloam/import/toml.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

/// toml++ limits nested brackets, but each dot of a key nests a table too, until the stack overflows.
void refuse_deep_keys(std::string_view text, std::string_view origin) {
    constexpr int most_dots = 100;
    int line = 1;
    int dots = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n') {
            ++line;
            dots = 0;
        }
        // A row of dots is no key.
        if (text[i] != '.' || (i > 0 && text[i - 1] == '.') || ++dots <= most_dots) continue;
        throw Error(
            fmt::format("{}:{}: a line is limited to {} dots, as they nest tables", origin, line, most_dots));
    }
}

} // namespace

toml::table parse_toml(std::string_view text, std::string_view origin) try {
    refuse_deep_keys(text, origin);
    return toml::parse(text, origin);
} catch (const toml::parse_error& error) {
    throw Error(
        fmt::format("{}:{}: {}", origin, std::max(error.source().begin.line, 1U), error.description()));
}

} // namespace gloam
