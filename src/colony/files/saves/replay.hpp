#pragma once

#include "colony/files/saves/recording_file.hpp"
#include "colony/sim/tick_hasher.hpp"
#include "gloam/core/timings.hpp"

namespace colony {

/// Takes a world through a recording. Throws Error, naming the file, at the first tick that differs.
class Replay {
public:
    /// A recording that is only watched, and is from other rules, plays to its end however it turns out.
    enum class Purpose : std::uint8_t { check, watch };

    /// `world` is the recording's start.
    Replay(std::filesystem::path file, Recording recording, World& world, Purpose purpose = Purpose::check);

    /// Runs a tick, and the commands that followed it. Does nothing once the recording is over.
    void step(World& world, Timings* timings = nullptr);

    [[nodiscard]] bool over() const { return next_hash_ == recording_.tick_hashes.size(); }
    /// It may still come out the same: the change need not touch this game.
    [[nodiscard]] bool has_other_rules() const { return recording_.rules != rules_version; }

private:
    void check_and_command(World& world);
    void differ(const World& world, std::string_view how) const;

    std::filesystem::path file_;
    Recording recording_;
    bool may_differ_;
    TickHasher hasher_;
    std::size_t next_hash_ = 0;
    std::size_t next_command_ = 0;
};

} // namespace colony
