#include <fcntl.h>
#include <io.h>

#include <iostream>
#include <sstream>

#include "colony/app/cli/invocation.hpp"
#include "platform/windows/windows.hpp"

namespace {

bool is_open(DWORD standard_handle) {
    return GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN;
}

/// The program has no console of its own, so it borrows the terminal that started it, if one did.
/// Returns whether there is anywhere to report an error.
bool connect_output() {
    const bool has_output = is_open(STD_OUTPUT_HANDLE);
    const bool has_errors = is_open(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_console && !has_output) (void)std::freopen("CONOUT$", "w", stdout);
    if (has_console && !has_errors) (void)std::freopen("CONOUT$", "w", stderr);
    // A file or a pipe gets the same bytes as on any other system.
    if (has_output) _setmode(_fileno(stdout), _O_BINARY);
    return has_errors || has_console;
}

/// Paths hold their narrow text as UTF-8, so they serve to convert it.
std::wstring widened(const std::string& text) {
    return std::filesystem::path(text).native();
}

} // namespace

int wmain(int count, wchar_t** wide_arguments) {
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(std::filesystem::path(wide_arguments[i]).string());
    if (connect_output()) {
        const UINT code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        const int status = colony::run(std::move(arguments), std::cout, std::cerr);
        SetConsoleOutputCP(code_page);
        return status;
    }
    std::ostringstream out;
    std::ostringstream errors;
    const int status = colony::run(std::move(arguments), out, errors);
    if (status != 0) MessageBoxW(nullptr, widened(errors.str()).c_str(), L"Gloam", MB_ICONERROR);
    return status;
}
