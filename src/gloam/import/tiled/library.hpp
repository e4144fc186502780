#pragma once

#include "gloam/core/budget.hpp"
#include "gloam/import/tiled/document.hpp"

namespace gloam::tiled {

/// An object from which others take whatever they do not say themselves.
struct Template {
    pugi::xml_document document;
    pugi::xml_node object;
    Properties properties;
    Tilesets tilesets;
};

/// The tilesets and templates of one map. Each file is read once, however often it is named.
class Library {
public:
    Library(const ReadFile& read, const ClassDefaults& classes) : read_(read), classes_(classes) {}

    /// Those that are children of an element of the file `holder`.
    [[nodiscard]] Tilesets tilesets_in(pugi::xml_node parent, const std::filesystem::path& holder,
                                       const Lines* lines = nullptr);
    [[nodiscard]] const Template& template_in(const std::filesystem::path& file);
    /// What a thing of this class starts with.
    [[nodiscard]] Properties defaults_of(std::string_view type) const;

private:
    [[nodiscard]] std::shared_ptr<const Tileset> read_tileset(const Element& element,
                                                              const std::filesystem::path& holder);
    [[nodiscard]] std::shared_ptr<const Tileset> tileset_in(const std::filesystem::path& file);
    [[nodiscard]] std::string text_of(const std::filesystem::path& file);

    const ReadFile& read_;
    const ClassDefaults& classes_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::filesystem::path, Template> templates_;
    Budget files_{4096, "tileset and template files"};
    Budget bytes_{32 << 20, "bytes of tileset and template files"};
    Budget tiles_{1 << 18, "tiles with properties or images of their own"};
    Budget points_{4'000'000, "points in collision shapes"};
};

} // namespace gloam::tiled
