#include "colony/app/display/host.hpp"

#include <fmt/core.h>

#include "platform/web/page.hpp"
#include "platform/web/page_files.hpp"

namespace colony {
namespace {

std::unique_ptr<Program> running;

bool run_frame() try { return running->frame(); } catch (const std::exception& error) {
    page_fail(error.what());
    return false;
}

} // namespace

bool is_in_page() {
    return true;
}

bool prefers_touch() {
    return page_prefers_touch();
}

void run_program(std::unique_ptr<Program> program) {
    running = std::move(program);
    page_run(run_frame, [] { running->suspend(); });
}

std::string hand_over(std::string_view extension, std::string_view bytes) {
    static int count = 0;
    const std::string name = fmt::format("gloam-{}{}", ++count, extension);
    page_download(name.c_str(), bytes.data(), bytes.size());
    return "Downloaded " + name;
}

std::string ask_for_text(const char* question, const std::string& text) {
    const std::unique_ptr<char, decltype(&std::free)> answer(page_ask(question, text.c_str()), std::free);
    return answer ? answer.get() : text;
}

void show_stored_files() {
    page_show_files();
}

std::vector<std::string> take_imported() {
    return take_paths(page_next_imported);
}

} // namespace colony
