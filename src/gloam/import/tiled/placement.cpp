#include "gloam/import/tiled/placement.hpp"

#include "gloam/import/tiled/outline.hpp"

namespace gloam::tiled {
namespace {

/// A tile drawn in a box of `size` whose top left is (0, 0).
Stamp stamp_of(const PlacedTile& tile, glm::vec2 texels, glm::vec2 size) {
    glm::vec2 scale = size / texels;
    if (tile.tileset->keeps_aspect) scale = glm::vec2(std::min(scale.x, scale.y));
    glm::vec2 middle = size / 2.F + tile.tileset->offset * scale;
    glm::vec2 across(texels.x * scale.x, 0);
    glm::vec2 down(0, texels.y * scale.y);
    if (tile.transposed) {
        across = {0, across.x};
        down = {down.y, 0};
        // It keeps its bottom left corner.
        middle += (size.y - size.x) / 2;
    }
    const glm::vec2 mirror(tile.mirrored_x ? -1 : 1, tile.mirrored_y ? -1 : 1);
    return {middle - (across + down) * mirror / 2.F, across * mirror, down * mirror};
}

} // namespace

Rect box_of(Tile tile, const Lattice& lattice) {
    const float west = lattice.to_pixel({tile.x, tile.y + 1}).x;
    const Tile corner = tile_under({west, lattice.to_pixel({tile.x, tile.y}).y});
    return {corner.x, corner.y, corner.x + lattice.tile.width, corner.y + lattice.tile.height};
}

Stamp place_in_cell(const PlacedTile& tile, glm::vec2 texels, const Layer& layer, const Map& map) {
    const glm::vec2 size = tile.tileset->fits_grid ? map.lattice.tile_extent() : texels;
    Stamp stamp = stamp_of(tile, texels, size);
    const Rect cell = box_of({0, 0}, map.lattice);
    stamp.corner += layer.offset + glm::vec2(cell.left, float(cell.bottom) - size.y);
    return stamp;
}

Stamp place_as_object(const Object& object, glm::vec2 texels, const Map& map) {
    const glm::vec2 size = object.size.x > 0 && object.size.y > 0 ? object.size : texels;
    const Stamp upright = stamp_of(*object.tile, texels, size);
    const glm::vec2 pivot = size * alignment_of(*object.tile->tileset, map);
    return {object.position + rotated(object.x_axis, upright.corner - pivot),
            rotated(object.x_axis, upright.across), rotated(object.x_axis, upright.down)};
}

glm::vec2 alignment_of(const Tileset& tileset, const Map& map) {
    return tileset.alignment.value_or(glm::vec2(map.has_slanted_objects() ? 0.5F : 0.F, 1));
}

} // namespace gloam::tiled
