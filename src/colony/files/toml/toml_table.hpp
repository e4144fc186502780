#pragma once

#include <functional>
#include <span>
#include <vector>

#include "colony/sim/content/clock.hpp"
#include "gloam/core/colour.hpp"

namespace colony {

class TomlTable;
struct TomlDocument;

/// One value of a TOML file. Each getter throws Error, as "origin:line: cause", for a wrong type or a
/// value out of range. Valid only inside a TomlReader.
class TomlValue {
public:
    [[nodiscard]] bool boolean() const;
    /// Both ends included.
    [[nodiscard]] int integer(int lowest, int highest) const;
    /// Whole or not.
    [[nodiscard]] float number(float lowest, float highest) const;
    /// Never empty, and short enough to show.
    [[nodiscard]] std::string text() const;
    /// Made of a to z, 0 to 9 and _.
    [[nodiscard]] std::string identifier() const;
    /// Text of exactly one Unicode code point.
    [[nodiscard]] char32_t character() const;
    /// "#rrggbb".
    [[nodiscard]] Rgb colour() const;
    /// "HH:MM".
    [[nodiscard]] TimeOfDay time() const;
    /// `names` are in the enumeration's order.
    template <class Enum>
    [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
        return Enum(index_among(names));
    }
    [[nodiscard]] bool is_boolean() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] std::vector<TomlValue> list(std::size_t at_least = 0) const;
    /// A list's values, or else this one alone.
    [[nodiscard]] std::vector<TomlValue> one_or_more() const {
        return is_list() ? list() : std::vector{*this};
    }
    [[nodiscard]] TomlTable table() const;

    /// "origin:line".
    [[nodiscard]] std::string where() const;
    /// For a rule of the caller's own. The cause follows the value's name: "must be later than sunrise".
    /// A built-in value has no line in the file, and takes that of the first of `suspects` that has.
    [[noreturn]] void fail(std::string_view cause,
                           std::initializer_list<std::optional<TomlValue>> suspects = {}) const;

private:
    friend TomlDocument;
    friend TomlTable;

    TomlValue(TomlDocument& document, std::size_t entry) : document_(&document), entry_(entry) {}

    [[nodiscard]] std::size_t index_among(std::span<const std::string_view> names) const;

    TomlDocument* document_;
    std::size_t entry_; // An index, which keeps toml++ and its compile time out of this header.
};

/// A table of a TOML file. Asking for a key is what makes it a known one.
class TomlTable {
public:
    /// Throws Error if the key is missing.
    [[nodiscard]] TomlValue operator[](std::string_view key) const;
    [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;

    /// Nothing for `false` either, which is how a file takes away a built-in value.
    [[nodiscard]] std::optional<TomlValue> unless_off(std::string_view key) const;

    // Optional keys, which default to false, 0 and "".
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] int integer_or_zero(std::string_view key, int highest) const;
    [[nodiscard]] std::string text_or_empty(std::string_view key) const;
    [[nodiscard]] std::vector<TomlValue> list_or_empty(std::string_view key) const;

private:
    friend TomlValue;

    explicit TomlTable(TomlValue self) : self_(self) {}

    TomlValue self_;
};

using TomlReader = std::function<void(const TomlTable&)>;

/// Parses a file and hands its root to `read`, then throws Error for any key that `read` did not ask for.
void read_toml(std::string_view text, std::string_view origin, const TomlReader& read);

/// Built-in TOML that supplies the keys that a file leaves out.
struct TomlBase {
    std::string_view text;
    /// The lists whose tables are matched by `name`. Other lists are taken whole from one side.
    std::span<const std::string_view> named_lists;
};

/// The same for a file over a base. Returns the two as one file.
std::string read_toml_over(const TomlBase& base, std::string_view text, std::string_view origin,
                           const TomlReader& read);

} // namespace colony
