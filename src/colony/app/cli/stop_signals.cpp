#include "colony/app/cli/stop_signals.hpp"

#include <atomic>

namespace colony {
namespace {

// The handler may run on one of the graphics driver's threads.
std::atomic<int> received = 0;

} // namespace

StopSignals::StopSignals() {
    struct sigaction note {};
    note.sa_handler = [](int signal) { received = signal; };
    note.sa_flags = int(SA_RESETHAND | SA_RESTART);
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &former_[i]);
        // A program under nohup is meant to outlive its terminal.
        if (signals[i] != SIGHUP || former_[i].sa_handler != SIG_IGN) sigaction(signals[i], &note, nullptr);
    }
}

StopSignals::~StopSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &former_[i], nullptr);
    received = 0;
}

int stop_signal() {
    return received;
}

} // namespace colony
