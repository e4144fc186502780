#include "gloam/import/tiled/pictures.hpp"

#include <fmt/core.h>

#include "gloam/import/png.hpp"

namespace gloam::tiled {
namespace {

/// Empty if the sheet has no such tile.
Rect cell_of(const Tileset& tileset, Size image, std::uint32_t id) {
    const Size step{tileset.tile.width + tileset.spacing, tileset.tile.height + tileset.spacing};
    // Tiled wants no margin on the right or at the bottom.
    const int extra = tileset.spacing - tileset.margin;
    const Size cells{(image.width + extra) / step.width, (image.height + extra) / step.height};
    if (cells.empty() || id >= cells.area()) return {};
    const Tile cell = cells.tile_at(id);
    const Tile corner{tileset.margin + cell.x * step.width, tileset.margin + cell.y * step.height};
    return {corner.x, corner.y, corner.x + tileset.tile.width, corner.y + tileset.tile.height};
}

} // namespace

std::optional<Pictures::Index> Pictures::of(const Tileset& tileset, std::uint32_t id) {
    return add(cut(tileset, id));
}

bool Pictures::lacks_image(const Tileset& tileset, std::uint32_t id) {
    const std::optional<ImageFile>& file = tileset.image ? tileset.image : tileset.details(id).image;
    return file && image_in(*file).size().empty();
}

std::optional<Pictures::Index> Pictures::of(const ImageFile& file) {
    const Image& image = image_in(file);
    return add({&image, image.tiles()});
}

glm::vec2 Pictures::size_of(Index index) const {
    const Size size = cuttings_[index].part.size();
    return {size.width, size.height};
}

const Image& Pictures::image_in(const ImageFile& file) {
    const int key = file.key ? file.key->r << 16 | file.key->g << 8 | file.key->b : -1;
    const auto [entry, fresh] = images_.try_emplace({file.file.lexically_normal(), key});
    Image& image = entry->second;
    if (!fresh) return image;
    std::string bytes;
    try {
        bytes = read_(file.file);
    } catch (const Error& error) {
        warnings_.add(fmt::format("{}, so the map is drawn without it", error.what()));
        return image;
    }
    const Size size = image_size(bytes, file.file.string());
    within(file.file.string(), [&] {
        bytes_.spend(bytes.size());
        pixels_.spend(size.area());
    });
    image = decode_image(bytes, file.file.string());
    if (file.key) std::ranges::replace(image.values(), Rgba{*file.key}, Rgba{{}, 0});
    return image;
}

Cutting Pictures::cut(const Tileset& tileset, std::uint32_t id) {
    if (tileset.image) {
        const Image& image = image_in(*tileset.image);
        return {&image, cell_of(tileset, image.size(), id)};
    }
    const TileDetails& details = tileset.details(id);
    if (!details.image) return {};
    const Image& image = image_in(*details.image);
    return {&image, details.part.empty() ? image.tiles() : details.part.clipped(image.size())};
}

std::optional<Pictures::Index> Pictures::add(const Cutting& cutting) {
    const auto& [image, part] = cutting;
    if (part.empty() || image->size().empty()) return std::nullopt;
    const auto [entry, fresh] =
        indices_.try_emplace({image, part.left, part.top, part.right, part.bottom}, cuttings_.size());
    if (fresh) cuttings_.push_back(cutting);
    return entry->second;
}

} // namespace gloam::tiled
