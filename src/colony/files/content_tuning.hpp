#pragma once

#include "colony/files/toml_table.hpp"
#include "colony/sim/content.hpp"

namespace colony {

/// Reads every table of a content file but [[tile]], which `read_kinds` has read.
void read_tuning(const TomlTable& root, std::span<const TomlTable> kind_tables, Content& content);

} // namespace colony
