#pragma once

#include <toml++/toml.h>

namespace gloam {

/// Every value remembers `origin` and its line. Throws Error, as "origin:line: cause".
[[nodiscard]] toml::table parse_toml(std::string_view text, std::string_view origin);

} // namespace gloam
