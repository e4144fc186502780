#include "colony/files/toml/toml_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <sstream>

#include "colony/files/text_lines.hpp"
#include "colony/files/toml/toml_tree.hpp"
#include "gloam/core/error.hpp"
#include "gloam/import/hex_colour.hpp"
#include "gloam/import/toml.hpp"

namespace colony {

/// The values that a reader has asked for so far.
struct TomlDocument {
    struct Entry {
        const toml::node* node;
        std::string name; // Dotted, from the root.
    };

    std::string_view origin;
    std::vector<Entry> entries;
    std::set<const toml::node*> known;

    TomlValue hand_out(const toml::node& node, std::string name) {
        entries.push_back({&node, std::move(name)});
        known.insert(&node);
        return {*this, entries.size() - 1};
    }

    /// As opposed to a base.
    [[nodiscard]] bool is_in_file(const toml::source_region& where) const {
        return where.path ? *where.path == origin : origin.empty();
    }

    [[noreturn]] void fail(const toml::source_region& where, std::string_view cause) const {
        if (!is_in_file(where)) throw Error(fmt::format("{}: {}", origin, cause));
        throw Error(fmt::format("{}:{}: {}", origin, std::max(where.begin.line, 1U), cause));
    }
};

namespace {

std::string dotted(std::string_view table, std::string_view key) {
    return table.empty() ? std::string(key) : fmt::format("{}.{}", table, key);
}

void reject_unknown_keys(const TomlDocument& document) {
    for (const auto& [node, name] : document.entries) {
        if (!node->is_table()) continue;
        for (const auto& [key, value] : *node->as_table()) {
            if (document.known.contains(&value)) continue;
            document.fail(key.source(), fmt::format("unknown key {}", dotted(name, key.str())));
        }
    }
}

void read_root(const toml::table& root, std::string_view origin, const TomlReader& read) {
    TomlDocument document{origin};
    read(document.hand_out(root, "").table());
    reject_unknown_keys(document);
}

} // namespace

bool TomlValue::boolean() const {
    const auto* value = document_->entries[entry_].node->as_boolean();
    if (!value) fail("must be true or false");
    return value->get();
}

int TomlValue::integer(int lowest, int highest) const {
    const auto* value = document_->entries[entry_].node->as_integer();
    if (!value) fail(fmt::format("must be a whole number from {} to {}", lowest, highest));
    if (value->get() < lowest || value->get() > highest) {
        fail(fmt::format("must be from {} to {}, not {}", lowest, highest, value->get()));
    }
    return int(value->get());
}

float TomlValue::number(float lowest, float highest) const {
    const std::optional<double> value = document_->entries[entry_].node->value<double>();
    if (!value || !(std::abs(*value) < 1e9) || float(*value) < lowest || float(*value) > highest)
        fail(fmt::format("must be a number from {} to {}", lowest, highest));
    return float(*value);
}

std::string TomlValue::where() const {
    return fmt::format("{}:{}", document_->origin,
                       std::max(document_->entries[entry_].node->source().begin.line, 1U));
}

std::string TomlValue::text() const {
    const auto* value = document_->entries[entry_].node->as_string();
    if (!value) fail("must be text in quotes");
    if (value->get().empty()) fail("must not be empty");
    constexpr std::size_t longest = 400;
    if (value->get().size() > longest) fail(fmt::format("must be at most {} bytes long", longest));
    return value->get();
}

std::string TomlValue::identifier() const {
    std::string name = text();
    // Names are printed in grids whose values are separated by spaces.
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        fail(fmt::format("must be made of a to z, 0 to 9 and _, not \"{}\"", name));
    return name;
}

char32_t TomlValue::character() const {
    // The parser has already checked that this is UTF-8.
    const std::string bytes = text();
    const int leading_ones = std::countl_one(std::uint8_t(bytes[0]));
    if (int(bytes.size()) != std::max(leading_ones, 1)) {
        fail(fmt::format("must be one character, not \"{}\"", bytes));
    }
    char32_t code = std::uint8_t(bytes[0]) & (0x7FU >> leading_ones);
    for (const char byte : bytes.substr(1)) code = code << 6 | (std::uint8_t(byte) & 0x3FU);
    return code;
}

Rgb TomlValue::colour() const {
    const std::string digits = text();
    const std::optional<Rgba> colour = hex_colour(digits);
    if (!colour || digits[0] != '#')
        fail(fmt::format("must be a colour like \"#ffa030\", not \"{}\"", digits));
    return colour->rgb;
}

TimeOfDay TomlValue::time() const {
    const std::optional<TimeOfDay> parsed = parse_time(text());
    if (!parsed) fail(fmt::format("must be a time from \"00:00\" to \"23:59\", not \"{}\"", text()));
    return *parsed;
}

std::size_t TomlValue::index_among(std::span<const std::string_view> names) const {
    const std::string name = text();
    const auto found =
        std::ranges::find_if(names, [&](std::string_view one) { return is_keyword(name, one); });
    if (found == names.end())
        fail(fmt::format("must be one of {}, not \"{}\"", fmt::join(names, ", "), name));
    return std::size_t(found - names.begin());
}

bool TomlValue::is_boolean() const {
    return document_->entries[entry_].node->is_boolean();
}

bool TomlValue::is_number() const {
    return document_->entries[entry_].node->is_number();
}

bool TomlValue::is_list() const {
    return document_->entries[entry_].node->is_array();
}

std::vector<TomlValue> TomlValue::list(std::size_t at_least) const {
    const auto [node, name] = document_->entries[entry_]; // A copy, as handing out moves the entries.
    if (!node->is_array()) fail("must be a list");
    if (node->as_array()->size() < at_least) fail(fmt::format("must list at least {}", at_least));
    std::vector<TomlValue> items;
    for (const toml::node& item : *node->as_array()) items.push_back(document_->hand_out(item, name));
    return items;
}

TomlTable TomlValue::table() const {
    if (!document_->entries[entry_].node->is_table()) fail("must be a table");
    return TomlTable(*this);
}

void TomlValue::fail(std::string_view cause, std::initializer_list<std::optional<TomlValue>> suspects) const {
    const auto& [node, name] = document_->entries[entry_];
    if (document_->is_in_file(node->source()))
        document_->fail(node->source(), fmt::format("{} {}", name, cause));
    const toml::source_region* blamed = &node->source();
    for (const std::optional<TomlValue>& suspect : suspects) {
        if (suspect && !document_->is_in_file(*blamed))
            blamed = &document_->entries[suspect->entry_].node->source();
    }
    document_->fail(*blamed, fmt::format("the built-in {} {}", name, cause));
}

TomlValue TomlTable::operator[](std::string_view key) const {
    if (const std::optional<TomlValue> value = find(key)) return *value;
    const auto& [node, name] = self_.document_->entries[self_.entry_];
    self_.document_->fail(node->source(), fmt::format("missing key {}", dotted(name, key)));
}

std::optional<TomlValue> TomlTable::find(std::string_view key) const {
    const auto& [node, name] = self_.document_->entries[self_.entry_];
    const toml::node* value = node->as_table()->get(key);
    if (!value) return std::nullopt;
    return self_.document_->hand_out(*value, dotted(name, key));
}

std::optional<TomlValue> TomlTable::unless_off(std::string_view key) const {
    const std::optional<TomlValue> value = find(key);
    const bool off = value && self_.document_->entries[value->entry_].node->value_exact<bool>() == false;
    return off ? std::nullopt : value;
}

bool TomlTable::flag(std::string_view key) const {
    const std::optional<TomlValue> value = find(key);
    return value && value->boolean();
}

int TomlTable::integer_or_zero(std::string_view key, int highest) const {
    const std::optional<TomlValue> value = unless_off(key);
    return value ? value->integer(0, highest) : 0;
}

std::string TomlTable::text_or_empty(std::string_view key) const {
    const std::optional<TomlValue> value = unless_off(key);
    return value ? value->text() : "";
}

std::vector<TomlValue> TomlTable::list_or_empty(std::string_view key) const {
    const std::optional<TomlValue> value = unless_off(key);
    return value ? value->list() : std::vector<TomlValue>();
}

void read_toml(std::string_view text, std::string_view origin, const TomlReader& read) {
    read_root(parse_toml(text, origin), origin, read);
}

std::string read_toml_over(const TomlBase& base, std::string_view text, std::string_view origin,
                           const TomlReader& read) {
    toml::table root = parse_toml(text, origin);
    toml::table built_in = parse_toml(base.text, "");
    for (const std::string_view list : base.named_lists) {
        toml::array* changes = root.get_as<toml::array>(list);
        toml::array* originals = built_in.get_as<toml::array>(list);
        if (changes && originals) fill_in_by_name(*changes, *originals);
    }
    fill_in(root, built_in);
    read_root(root, origin, read);
    std::ostringstream whole;
    whole << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings);
    return whole.str();
}

} // namespace colony
