#pragma once

#include "colony/app/cli/arguments.hpp"
#include "gloam/core/error.hpp"

namespace colony {

/// Keeps the settings file in step with what the player changes, and with nothing else.
class SettingsKeeper {
public:
    /// Reads the file and lays the command line's options over it. Faults go to `errors`, which must outlive
    /// it.
    SettingsKeeper(const ViewArguments& view, std::ostream& errors);

    /// Hands the game its settings, and word of a bad file.
    void start(UiState& state) const;
    /// Writes what the player has changed since the last call. Returns whether there was anything.
    bool follow(UiState& state);
    /// Switches effects off, for this run, if nobody has chosen and the first seconds' frames are too slow.
    void note_frame(UiState& state, double frame_ms);

    [[nodiscard]] const Settings& in_force() const { return in_force_; }

private:
    void write_changes(const Settings& before, const Settings& after);
    void report(const Error& error, std::string_view outcome);

    std::ostream& errors_;
    std::filesystem::path file_; ///< Empty if it must be left alone.
    Settings in_force_;
    Settings baseline_; ///< What was in force when the file was last read or written.
    std::string fault_;
    int frames_seen_ = 0;
    double ms_measured_ = 0;
};

} // namespace colony
