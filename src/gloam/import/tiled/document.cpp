#include "gloam/import/tiled/document.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gloam/core/budget.hpp"
#include "gloam/core/real_number.hpp"
#include "gloam/import/hex_colour.hpp"

namespace gloam::tiled {
namespace {

constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_path = 1024;

[[noreturn]] void refuse(std::string_view what, std::string_view text, std::string_view wanted) {
    throw Error(fmt::format("{} is \"{}\", and must be {}", what, text.substr(0, longest_name), wanted));
}

/// NaN, which is in no range, for anything but a number.
double number_from(std::string_view text) {
    return parse_real(text).value_or(std::nan(""));
}

void append_xml(std::string_view text, pugi::xml_document& document) {
    const auto starts_value = [](char byte) { return byte == '<' || byte == '='; };
    Budget(max_values, "values in a file").spend(std::size_t(std::ranges::count_if(text, starts_value)));
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (parsed) return;
    const int line = 1 + int(std::ranges::count(text.substr(0, std::size_t(parsed.offset)), '\n'));
    throw Fault(fmt::format("not well-formed XML at line {}: {}", line, lower_case(parsed.description())),
                line);
}

} // namespace

pugi::xml_document parse_document(std::string_view text, const char* root) {
    const std::size_t start = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    if (start == std::string_view::npos) throw Error("is empty");
    pugi::xml_document document;
    text[start] == '{' ? append_json(text, root, document) : append_xml(text, document);
    const std::string_view found = document.document_element().name();
    if (found != root)
        throw Error(fmt::format("holds a \"{}\", not a Tiled {}", found.substr(0, longest_name), root));
    return document;
}

Lines::Lines(std::string_view text) {
    // Past so many, a line's number would help nobody, and the list would take much memory.
    constexpr std::size_t most = 1 << 20;
    for (std::size_t at = text.find('\n'); at != text.npos && ends_.size() < most;
         at = text.find('\n', at + 1))
        ends_.push_back(std::uint32_t(at));
}

int Lines::of(pugi::xml_node node) const {
    const std::ptrdiff_t offset = node.offset_debug();
    return offset < 0 ? 0 : 1 + int(std::ranges::lower_bound(ends_, std::uint32_t(offset)) - ends_.begin());
}

float pixels_from(std::string_view text, std::string_view what) {
    constexpr int farthest = 1 << 24;
    const double number = number_from(text);
    if (!(std::abs(number) <= farthest))
        refuse(what, text, fmt::format("a number from -{0} to {0}", farthest));
    return float(number);
}

pugi::xml_attribute Element::attribute(const char* name) const {
    const pugi::xml_attribute own = node.attribute(name);
    return own ? own : defaults.attribute(name);
}

Element Element::child(const char* name) const {
    const pugi::xml_node own = node.child(name);
    return {own ? own : defaults.child(name)};
}

double Element::whole_number(const char* name, double least, double most) const {
    if (!has(name)) throw Error(fmt::format("the {} has no {}", node.name(), name));
    const double number = number_from(text(name));
    if (number >= least && number <= most && number == std::floor(number)) return number;
    refuse(name, text(name), fmt::format("a whole number from {:.0f} to {:.0f}", least, most));
}

int Element::integer(const char* name, int least, int most, std::optional<int> absent) const {
    return absent && !has(name) ? *absent : int(whole_number(name, least, most));
}

std::uint32_t Element::id(const char* name) const {
    return std::uint32_t(whole_number(name, 0, UINT32_MAX));
}

float Element::number(const char* name, float absent) const {
    return has(name) ? pixels_from(text(name), name) : absent;
}

glm::vec2 Element::pixels(const char* x, const char* y) const {
    return {number(x, 0), number(y, 0)};
}

bool Element::flag(const char* name, bool absent) const {
    return has(name) ? choice(name, {"0", "1", "false", "true"}) % 2 == 1 : absent;
}

std::optional<Rgba> Element::colour(const char* name) const {
    const std::optional<Rgba> colour = hex_colour(text(name), true);
    if (!colour && !text(name).empty()) refuse(name, text(name), "#RRGGBB or #AARRGGBB");
    return colour;
}

std::size_t Element::choice(const char* name, std::initializer_list<std::string_view> names) const {
    if (text(name).empty()) return 0;
    const auto found = std::ranges::find(names, text(name));
    if (found == names.end()) refuse(name, text(name), fmt::format("one of {}", fmt::join(names, ", ")));
    return std::size_t(found - names.begin());
}

std::string Element::name() const {
    return std::string(text("name").substr(0, longest_name));
}

std::string Element::type() const {
    return std::string(text(text("class").empty() ? "type" : "class").substr(0, longest_name));
}

Properties Element::properties() const {
    PropertyTable table;
    for (const pugi::xml_node property : node.child("properties").children("property")) {
        const pugi::xml_attribute value = property.attribute("value");
        table[lower_case(property.attribute("name").value())] =
            value ? value.value() : property.child_value();
    }
    if (table.empty()) return {};
    return {{std::make_shared<const PropertyTable>(std::move(table))}};
}

std::filesystem::path Element::file(const char* name, const std::filesystem::path& holder) const {
    if (text(name).size() > longest_path) refuse(name, text(name), "a shorter path");
    std::string path(text(name));
    std::ranges::replace(path, '\\', '/');
    return holder.parent_path() / path;
}

std::optional<ImageFile> Element::image(const std::filesystem::path& holder) const {
    const Element image = child("image");
    if (image.child("data") || image.text("source").starts_with("data:"))
        throw Error("embedded images are not supported");
    if (image.text("source").empty()) return std::nullopt;
    const std::optional<Rgba> key = image.colour("trans");
    return ImageFile{image.file("source", holder), key ? std::optional(key->rgb) : std::nullopt};
}

} // namespace gloam::tiled
