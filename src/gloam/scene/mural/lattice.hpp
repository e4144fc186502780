#pragma once

#include <optional>

#include "gloam/scene/camera.hpp"

namespace gloam {

/// How the ground lies in a picture that was drawn for one view. Ground (0, 0) is pixel (0, 0).
struct Lattice {
    Projection projection = Projection::top_down;
    Size tile{1, 1}; ///< In pixels: the box round a tile.

    [[nodiscard]] glm::vec2 tile_extent() const { return {tile.width, tile.height}; }
    /// With this zoom and aspect, a camera shows the picture pixel for pixel.
    [[nodiscard]] float zoom() const {
        return float(tile.width) / (projection == Projection::isometric ? 2.F : 1.F);
    }
    [[nodiscard]] float aspect() const { return float(tile.height) / zoom(); }

    [[nodiscard]] glm::vec2 to_pixel(glm::vec2 ground) const {
        if (projection == Projection::top_down) return ground * tile_extent();
        return glm::vec2(ground.x - ground.y, ground.x + ground.y) * tile_extent() / 2.F;
    }
    [[nodiscard]] glm::vec2 to_ground(glm::vec2 pixel) const {
        const glm::vec2 tiles = pixel / tile_extent();
        return projection == Projection::top_down ? tiles : glm::vec2(tiles.y + tiles.x, tiles.y - tiles.x);
    }

    /// Whether the middle of a tile is inside these pixels, and not on their edge. With none, every tile is.
    [[nodiscard]] bool is_within(Tile at, const std::optional<Rect>& pixels) const {
        if (!pixels) return true;
        const glm::vec2 middle = to_pixel(centre_of(at));
        return middle.x > float(pixels->left) && middle.x < float(pixels->right) &&
               middle.y > float(pixels->top) && middle.y < float(pixels->bottom);
    }
};

} // namespace gloam
