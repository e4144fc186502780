#pragma once

#include "colony/files/toml/toml_table.hpp"
#include "colony/sim/content/tuning.hpp"

namespace colony {

/// Reads the tables that hold nothing but whole numbers.
[[nodiscard]] Tuning read_numbers(const TomlTable& root);

} // namespace colony
