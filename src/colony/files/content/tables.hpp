#pragma once

#include "colony/files/content/rows.hpp"

// The lists of a content file, but for tiles and sprites. Each needs those before it to have been read.

namespace colony {

void read_item_kinds(const TomlTable& root, Content& content);
/// Their names and stances. Their camps need the tiles, and are read with the tuning.
void read_factions(const TomlTable& root, Content& content);
void read_creature_kinds(const TomlTable& root, Content& content);
void read_objectives(const TomlTable& root, Content& content);

/// `[raiders]`, and then each `[[faction]]`.
[[nodiscard]] std::vector<TomlTable> faction_tables(const TomlTable& root);

} // namespace colony
