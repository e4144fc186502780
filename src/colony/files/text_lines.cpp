#include "colony/files/text_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "gloam/core/error.hpp"

namespace colony {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t";

} // namespace

TextLines::TextLines(std::string_view text, std::string_view origin) : rest_(text), origin_(origin) {
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    if (const std::size_t zero = rest_.find('\0'); zero != std::string_view::npos) {
        number_ = 1 + int(std::ranges::count(rest_.substr(0, zero), '\n'));
        fail("holds a zero byte, so it is UTF-16 or not text; save it as UTF-8");
    }
}

std::optional<std::string_view> TextLines::next() {
    if (rest_.empty()) return std::nullopt;
    ++number_;
    const auto end = std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(rest_.begin(), end);
    rest_.remove_prefix(line.size());
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    return line.substr(0, line.find_last_not_of(blanks) + 1);
}

std::optional<std::string_view> TextLines::next_not_blank() {
    std::optional<std::string_view> line = next();
    while (line && line->empty()) line = next();
    return line;
}

void TextLines::fail(std::string_view cause) const {
    throw gloam::Error(fmt::format("{}:{}: {}", origin_, std::max(number_, 1), cause));
}

std::vector<std::string_view> words_of(std::string_view line, std::size_t limit) {
    std::vector<std::string_view> words;
    std::size_t start = line.find_first_not_of(blanks);
    while (start != std::string_view::npos && words.size() < limit) {
        const std::size_t end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

bool is_keyword(std::string_view word, std::string_view keyword) {
    return std::ranges::equal(word, keyword, {}, [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    });
}

std::optional<int> parse_integer(std::string_view word) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
    return value;
}

} // namespace colony
