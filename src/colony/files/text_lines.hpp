#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace colony {

/// Walks through a text file a line at a time, however it was saved: a UTF-8 byte-order mark, the kind of
/// line end, and spaces at the end of a line make no difference.
class TextLines {
public:
    /// `origin` names the text in errors. Throws Error for text with zero bytes in it, as UTF-16 has.
    TextLines(std::string_view text, std::string_view origin);

    /// Nothing once the text has ended.
    [[nodiscard]] std::optional<std::string_view> next();
    [[nodiscard]] std::optional<std::string_view> next_not_blank();

    /// Throws Error, as "origin:line: cause".
    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::string_view rest_;
    std::string_view origin_;
    int number_ = 0; ///< Of the line last returned, from 1.
};

/// The first `limit` stretches between spaces and tabs.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view line, std::size_t limit);

/// Whether a word is this lower-case keyword, in any letter case.
[[nodiscard]] bool is_keyword(std::string_view word, std::string_view keyword);

/// The whole word as a decimal number, if it is one that fits.
[[nodiscard]] std::optional<int> parse_integer(std::string_view word);

} // namespace colony
