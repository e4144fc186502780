#pragma once

#include "colony/files/saves/save_format.hpp"
#include "colony/net/server/table.hpp"

namespace colony::net {

// A served game's file is a save, with the table as its appendix.

struct ServedGame {
    std::unique_ptr<World> world;
    std::optional<Table> table; ///< A plain save has none, and nor has a game that has ended.
    bool has_ended = false;
};

[[nodiscard]] std::string compose_served_game(const Snapshot& snapshot, Table table);
[[nodiscard]] std::string compose_ended_game(const Snapshot& snapshot);
/// Everyone at the table is absent. Throws Error, naming the file and the cause.
[[nodiscard]] ServedGame load_served_game(const std::filesystem::path& file);

} // namespace colony::net
