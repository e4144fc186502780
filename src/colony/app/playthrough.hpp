#pragma once

#include "colony/files/recorder.hpp"
#include "colony/files/replay.hpp"

namespace colony {

/// A world with its autopilot, recorder or replay. Every tick and command goes through here.
class Playthrough {
public:
    /// Implicit, so that a bare world serves wherever a playthrough does.
    Playthrough(std::unique_ptr<World> world, bool on_autopilot = false)
        : world_(std::move(world)), on_autopilot_(on_autopilot) {}

    [[nodiscard]] static Playthrough replaying(const std::filesystem::path& file);

    /// From now until `finish`. Throws Error at once if the file could not be written then.
    void record_to(const std::filesystem::path& file);
    /// Ends a recording in progress, and writes it.
    void finish();

    /// A replay throws Error at the first tick that differs, and stands still at its end.
    void step(Timings* timings = nullptr);
    Refusal execute(const Command& command);

    [[nodiscard]] World& world() const { return *world_; }
    [[nodiscard]] bool on_autopilot() const { return on_autopilot_; }
    [[nodiscard]] const std::optional<Replay>& replay() const { return replay_; }
    [[nodiscard]] std::unique_ptr<World> release_world() && { return std::move(world_); }

private:
    std::unique_ptr<World> world_;
    bool on_autopilot_;
    std::optional<Replay> replay_;
    std::unique_ptr<Recorder> recorder_;
    std::filesystem::path recording_file_;
};

} // namespace colony
