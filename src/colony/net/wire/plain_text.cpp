#include "colony/net/wire/plain_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "colony/files/text_lines.hpp"
#include "colony/net/wire/limits.hpp"
#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"

namespace colony::net {
namespace {

bool is_utf8(std::string_view text) try {
    (void)nlohmann::json(text).dump();
    return true;
} catch (const nlohmann::json::type_error&) {
    return false;
}

/// The two sets of control codes, and the marks that end a line or set its direction. UTF-8 sorts as its code
/// points do.
bool starts_with_control(std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> ranges[] = {{"", " "},
                                                                        {"\x7F", "\x80"},
                                                                        {"\xC2\x80", "\xC2\xA0"},
                                                                        {"\xE2\x80\xA8", "\xE2\x80\xAF"},
                                                                        {"\xE2\x81\xA6", "\xE2\x81\xAA"}};
    return std::ranges::any_of(ranges,
                               [&](const auto& range) { return text >= range.first && text < range.second; });
}

std::optional<std::string> fault_in(std::string_view text, std::size_t max_characters) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    if (std::size_t(std::ranges::count_if(text, starts_character)) > max_characters)
        return fmt::format("is limited to {} characters", max_characters);
    if (!is_utf8(text)) return "must be UTF-8";
    for (; !text.empty(); text.remove_prefix(1)) {
        if (starts_with_control(text)) return "cannot hold control characters";
    }
    return std::nullopt;
}

} // namespace

void require_plain(std::string_view what, std::string_view text, std::size_t max_characters) {
    if (const std::optional<std::string> fault = fault_in(text, max_characters))
        throw gloam::Error(fmt::format("{} {}", what, *fault));
}

std::string as_plain(std::string text) {
    if (!fault_in(text, max_chat_characters)) return text;
    std::erase_if(text, [](char byte) { return byte < ' ' || byte > '~'; });
    return text.substr(0, max_chat_characters);
}

std::string trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return {};
    return std::string(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

std::string load_password(const std::filesystem::path& file) {
    constexpr std::size_t largest_password_file = 4096;
    const std::string text = gloam::read_file(file, largest_password_file);
    const std::string origin = file.string();
    TextLines lines(text, origin);
    std::string password = trimmed(lines.next_not_blank().value_or(""));
    if (password.empty()) throw gloam::Error(origin + ": holds no password");
    if (const std::optional<std::string> fault = fault_in(password, max_password_characters))
        lines.fail("a password " + *fault);
    if (lines.next_not_blank()) lines.fail("a password is one line, and this is a second");
    return password;
}

} // namespace colony::net
