#pragma once

#include <pugixml.hpp>

#include "gloam/import/tiled/map.hpp"

// Tiled's JSON is turned into the tree that its XML would give, so that one reader serves both.

namespace gloam::tiled {

/// Of elements and attributes in one file.
inline constexpr std::size_t max_values = 4'000'000;

/// Throws Error, with the line and the cause, unless it is a well-formed document whose root is `root`.
[[nodiscard]] pugi::xml_document parse_document(std::string_view text, const char* root);
void append_json(std::string_view text, const char* root, pugi::xml_document& document);

/// Finds the line of each element of a document that was parsed from XML.
class Lines {
public:
    explicit Lines(std::string_view text);

    /// 0 for an element that was made from JSON.
    [[nodiscard]] int of(pugi::xml_node node) const;

private:
    std::vector<std::uint32_t> ends_;
};

/// A finite number of pixels. Throws Error, naming `what`, for any other text.
[[nodiscard]] float pixels_from(std::string_view text, std::string_view what);

/// The attributes of an element, as checked values. Each throws Error, naming the attribute, for a bad one.
struct Element {
    pugi::xml_node node;
    /// Supplies the attributes and children that the node lacks, as a template does.
    pugi::xml_node defaults;

    [[nodiscard]] bool has(const char* name) const { return !attribute(name).empty(); }
    [[nodiscard]] Element child(const char* name) const;
    explicit operator bool() const { return !node.empty(); }

    /// Empty if it is absent.
    [[nodiscard]] std::string_view text(const char* name) const { return attribute(name).value(); }
    /// Without `absent`, it must be there.
    [[nodiscard]] int integer(const char* name, int least, int most, std::optional<int> absent = {}) const;
    [[nodiscard]] std::uint32_t id(const char* name) const;
    [[nodiscard]] glm::vec2 pixels(const char* x, const char* y) const;
    [[nodiscard]] float number(const char* name, float absent) const;
    [[nodiscard]] bool flag(const char* name, bool absent) const;
    [[nodiscard]] std::optional<Rgba> colour(const char* name) const;
    /// Where its value stands among the names. If it is absent, the first.
    [[nodiscard]] std::size_t choice(const char* name, std::initializer_list<std::string_view> names) const;

    /// Its name, cut short enough to keep many copies of.
    [[nodiscard]] std::string name() const;
    /// Tiled has called this both `type` and `class`.
    [[nodiscard]] std::string type() const;
    [[nodiscard]] Properties properties() const;
    /// The file that an attribute names, from the folder of the file that holds it.
    [[nodiscard]] std::filesystem::path file(const char* name, const std::filesystem::path& holder) const;
    [[nodiscard]] std::optional<ImageFile> image(const std::filesystem::path& holder) const;

private:
    [[nodiscard]] pugi::xml_attribute attribute(const char* name) const;
    [[nodiscard]] double whole_number(const char* name, double least, double most) const;
};

} // namespace gloam::tiled
