#pragma once

#include <toml++/toml.h>

// Whole TOML files as toml++ holds them. Readers of values use toml_table.hpp.

namespace colony {

/// Moves into `changes` every key of `base` that it lacks, in the tables that both have too.
void fill_in(toml::table& changes, toml::table& base);

/// For two lists of tables: `changes` becomes `base` in its order, each table filled in under the change with
/// the same `name`, and then the other changes.
void fill_in_by_name(toml::array& changes, toml::array& base);

} // namespace colony
