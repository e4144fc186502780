#pragma once

#include "gloam/core/budget.hpp"
#include "gloam/import/sheet_packer.hpp"
#include "gloam/import/tiled/map.hpp"

namespace gloam::tiled {

/// The parts of images that a map draws. An image is read only when it is first needed.
class Pictures {
public:
    /// A place in `all`.
    using Index = std::size_t;

    Pictures(const ReadFile& read, Warnings& warnings) : read_(read), warnings_(warnings) {}

    /// These give nothing for a tile that its tileset lacks or, with a warning, for an image that is missing.
    /// They throw Error for one that is damaged or too large.
    [[nodiscard]] std::optional<Index> of(const Tileset& tileset, std::uint32_t id);
    [[nodiscard]] std::optional<Index> of(const ImageFile& file);
    /// Whether that is the reason why a tile has no picture.
    [[nodiscard]] bool lacks_image(const Tileset& tileset, std::uint32_t id);

    [[nodiscard]] std::span<const Cutting> all() const { return cuttings_; }
    [[nodiscard]] glm::vec2 size_of(Index index) const;

private:
    /// It is empty if the file is missing.
    [[nodiscard]] const Image& image_in(const ImageFile& file);
    [[nodiscard]] Cutting cut(const Tileset& tileset, std::uint32_t id);
    [[nodiscard]] std::optional<Index> add(const Cutting& cutting);

    const ReadFile& read_;
    Warnings& warnings_;
    std::map<std::pair<std::filesystem::path, int>, Image> images_; ///< By file and colour key.
    std::map<std::tuple<const Image*, int, int, int, int>, Index> indices_;
    std::vector<Cutting> cuttings_;
    Budget pixels_{8192 * 8192, "pixels in all its images"};
    Budget bytes_{512 << 20, "bytes of images"};
};

} // namespace gloam::tiled
