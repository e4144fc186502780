#pragma once

#include "gloam/core/budget.hpp"
#include "gloam/import/sheet_packer.hpp"
#include "gloam/import/tiled_map.hpp"

namespace gloam::tiled {

/// The parts of images that a map draws. An image is read only when it is first needed.
class Pictures {
public:
    /// A place in `all`.
    using Index = std::size_t;

    explicit Pictures(const ReadFile& read) : read_(read) {}

    /// These throw Error for an image that cannot be read, or a tile that is not in it.
    [[nodiscard]] Index of(const PlacedTile& tile);
    [[nodiscard]] Index of(const ImageFile& file);

    [[nodiscard]] std::span<const Cutting> all() const { return cuttings_; }
    [[nodiscard]] glm::vec2 size_of(Index index) const;

private:
    [[nodiscard]] const Image& image_in(const ImageFile& file);
    [[nodiscard]] Cutting cut(const Tileset& tileset, std::uint32_t id);
    [[nodiscard]] Index add(const Cutting& cutting);

    const ReadFile& read_;
    std::map<std::pair<std::filesystem::path, int>, Image> images_; ///< By file and colour key.
    std::map<std::tuple<const Image*, int, int, int, int>, Index> indices_;
    std::vector<Cutting> cuttings_;
    Budget pixels_{8192 * 8192, "pixels in all its images"};
    Budget bytes_{512 << 20, "bytes of images"};
};

} // namespace gloam::tiled
