#pragma once

#include "colony/files/toml/toml_table.hpp"
#include "colony/sim/content/content.hpp"

namespace colony {

/// Reads every table of a content file but its lists, which must have been read.
void read_tuning(const TomlTable& root, std::span<const TomlTable> kind_tables, Content& content);

} // namespace colony
