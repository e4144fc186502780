#include "colony/app/cli/stop_signals.hpp"

#include <array>
#include <atomic>

namespace colony {
namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

// The handler may run on one of the graphics driver's threads.
std::atomic<int> received = 0;

} // namespace

struct StopSignals::Former {
    std::array<struct sigaction, signals.size()> actions{};
};

StopSignals::StopSignals() : former_(std::make_unique<Former>()) {
    struct sigaction note {};
    note.sa_handler = [](int signal) { received = signal; };
    note.sa_flags = int(SA_RESETHAND | SA_RESTART);
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &former_->actions[i]);
        // A program under nohup is meant to outlive its terminal.
        if (signals[i] != SIGHUP || former_->actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &note, nullptr);
    }
}

StopSignals::~StopSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &former_->actions[i], nullptr);
    received = 0;
}

int stop_signal() {
    return received;
}

} // namespace colony
