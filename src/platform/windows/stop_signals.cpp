#include "colony/app/cli/stop_signals.hpp"

#include <atomic>

#include "platform/windows/windows.hpp"

namespace colony {
namespace {

// The handler runs on a thread of its own.
std::atomic<int> received = 0;

BOOL WINAPI note(DWORD event) {
    const bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (received.exchange(is_interrupt ? SIGINT : SIGTERM) != 0) return FALSE;
    // When its console closes, Windows ends the program as soon as this returns, or after a few seconds.
    if (!is_interrupt) Sleep(INFINITE);
    return TRUE;
}

} // namespace

struct StopSignals::Former {};

StopSignals::StopSignals() {
    SetConsoleCtrlHandler(note, TRUE);
}

StopSignals::~StopSignals() {
    SetConsoleCtrlHandler(note, FALSE);
    received = 0;
}

int stop_signal() {
    return received;
}

} // namespace colony
