#pragma once

#include "colony/present/art.hpp"

namespace colony {

/// A file that is built into the program; src/CMakeLists.txt lists them.
[[nodiscard]] std::string_view embedded_asset(std::string_view name);

[[nodiscard]] Art standard_art();

} // namespace colony
