#pragma once

#include "colony/files/saves/save_format.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/tick.hpp"

namespace colony {

struct TimedCommand {
    Tick when; ///< It was carried out after this tick, and before the next.
    Issuer issuer;
    Command command;

    static void fields(auto& self, auto&& visit) {
        visit("when", self.when);
        visit("issuer", self.issuer);
        visit("command", self.command);
    }
};

/// What happened to a world from a save onwards.
struct Recording {
    std::uint64_t rules = 0; ///< The `rules_version` that made it. In format 1 it is some larger number.
    std::vector<TimedCommand> commands;     ///< In order. Refused ones changed nothing, and are left out.
    std::vector<std::uint32_t> tick_hashes; ///< By TickHasher: of the start, and then after each tick.
    std::uint64_t final_hash = 0;           ///< By `hash_of`.

    static void fields(auto& self, auto&& visit) {
        visit("rules", self.rules);
        visit("commands", self.commands);
        visit("tick_hashes", self.tick_hashes);
        visit("final_hash", self.final_hash);
    }
};

/// What to tell the player about a recording whose rules are not this build's.
inline constexpr const char* from_other_rules =
    "was recorded under other rules; --load still opens the save that it starts from";

/// The bytes of its file. Throws Error if it is too large.
[[nodiscard]] std::string compose_recording(const Snapshot& start, const Recording& recording);

/// Both throw Error, naming the file and the cause.
void save_recording(const std::filesystem::path& file, const Snapshot& start, const Recording& recording);
[[nodiscard]] std::pair<std::unique_ptr<World>, Recording> load_recording(const std::filesystem::path& file);

} // namespace colony
