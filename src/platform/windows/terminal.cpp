// This is gloam.com. A terminal prefers it to gloam.exe and, since it is a console program, waits for it.

#include <array>
#include <cstdio>
#include <string>

#include "platform/windows/windows.hpp"

int main() {
    std::array<wchar_t, 32'768> own_name{};
    GetModuleFileNameW(nullptr, own_name.data(), DWORD(own_name.size()));
    std::wstring game = own_name.data();
    game.replace(game.size() - 3, 3, L"exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(game.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                        &child)) {
        std::fputs("gloam: gloam.com needs gloam.exe beside it\n", stderr);
        return 2;
    }
    // Ctrl+C is for the game, which has things to write before it stops.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 2;
    GetExitCodeProcess(child.hProcess, &status);
    return int(status);
}
