#pragma once

#include <csignal>
#include <memory>

namespace colony {

/// While one lives, SIGINT, SIGTERM and SIGHUP, or their like on Windows, only ask the program to stop, so
/// that it can write what it holds. The same signal again ends it at once.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

private:
    struct Former;
    std::unique_ptr<Former> former_;
};

/// The signal that has asked the program to stop, or 0.
[[nodiscard]] int stop_signal();

/// Thrown once everything is written, to end the program as that signal would have.
struct Stopped {
    /// As shells report it.
    static constexpr int first_status = 128;

    int signal = stop_signal();
};

} // namespace colony
