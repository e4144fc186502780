#pragma once

#include "colony/files/saves/recording_file.hpp"
#include "colony/sim/tick_hasher.hpp"

namespace colony {

/// Follows one world, and must be told of every change to it.
class Recorder {
public:
    /// A section's values are limited, and this leaves half of them for commands.
    static constexpr std::int64_t max_ticks = 30'000'000;

    explicit Recorder(const World& world) : start_(world) { note_tick(world); }

    /// Call each once it has happened.
    void note_command(const World& world, Issuer issuer, const Command& command) {
        recording_.commands.push_back({world.clock.now, issuer, command});
    }
    void note_tick(const World& world) { recording_.tick_hashes.push_back(hasher_.hash(world)); }

    /// Throws Error, naming the file and the cause.
    void write(const std::filesystem::path& file, const World& world) {
        recording_.final_hash = hash_of(world);
        save_recording(file, start_, recording_);
    }

    /// What `write` would put in a file. The recording can go on.
    [[nodiscard]] std::string bytes(const World& world) {
        recording_.final_hash = hash_of(world);
        return compose_recording(start_, recording_);
    }

private:
    Snapshot start_;
    Recording recording_{.rules = rules_version};
    TickHasher hasher_;
};

} // namespace colony
