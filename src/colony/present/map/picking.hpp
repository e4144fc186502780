#pragma once

#include <glm/vec4.hpp>

#include "colony/present/map/chunk_picture.hpp"

namespace colony {

/// Finds what stands under a pixel of a modelled scene, from the same boxes and sprites that are drawn.
class SceneryPicker {
public:
    /// `ground` is the point of the ground under the pixel. Gives the tile of whatever hides that, if
    /// anything does.
    [[nodiscard]] std::optional<Tile> pick(const PaintContext& context, const Atlas& sprites, Style style,
                                           glm::vec2 pixel, glm::vec2 ground);

private:
    ChunkPicture picture_;
};

/// A box's face on screen.
struct ShownFace {
    /// Top left, top right, bottom right and bottom left, of its picture.
    std::array<glm::vec2, 4> pixels;
    std::array<glm::vec2, 4> ground;
    SpriteId sprite;
    glm::vec4 part; ///< Of its picture: left, top, right and bottom, in cells.
};

/// Those that face the camera. It returns how many.
std::size_t faces_shown(const Box& box, const Camera& camera, const Board& board,
                        std::array<ShownFace, 3>& faces);

} // namespace colony
