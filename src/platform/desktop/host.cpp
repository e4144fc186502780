#include "colony/app/display/host.hpp"

#include <fmt/core.h>

#include <thread>

#include "colony/files/write_file.hpp"

namespace colony {

bool is_in_page() {
    return false;
}

bool prefers_touch() {
    return false;
}

void run_program(std::unique_ptr<Program> program) {
    // This matters only where the driver does not wait for the display.
    constexpr std::chrono::milliseconds shortest_frame(4);
    for (auto began = std::chrono::steady_clock::now(); program->frame();
         began = std::chrono::steady_clock::now())
        std::this_thread::sleep_until(began + shortest_frame);
}

std::string hand_over(std::string_view extension, std::string_view bytes) {
    std::filesystem::path file;
    for (int number = 1; file.empty() || std::filesystem::exists(file); ++number)
        file = fmt::format("gloam-{}{}", number, extension);
    write_file(file, bytes);
    return "Saved " + std::filesystem::absolute(file).string();
}

// A desktop has keys.
std::string ask_for_text(const char* /*question*/, const std::string& text) {
    return text;
}

// A desktop has a file manager for these two.

void show_stored_files() {}

std::vector<std::string> take_imported() {
    return {};
}

} // namespace colony
