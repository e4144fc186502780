#pragma once

#include "colony/present/presenter.hpp"

namespace colony {

// Where the camera may go, and how it gets there.

/// The next size of tile at which the art stays even, so many steps in or, if negative, out.
[[nodiscard]] float stepped_zoom(float zoom, int steps);

void centre_on(Camera& camera, const Board& board, Tile tile);
/// Moves no farther than it must to bring a tile well inside the viewport.
void keep_in_view(Camera& camera, const Board& board, Tile tile);
/// Moves along the ground until a point is drawn at a pixel.
void put_under(Camera& camera, glm::vec2 pixel, glm::vec2 ground, float height);
/// In perspective it also puts the camera's centre on the ground, so that it turns about what it looks at.
void keep_near_map(Camera& camera, const Presenter& presenter, const Board& board);

/// The map's own art, if a style keeps its shape. Blank style does, so that its light can be laid over it.
[[nodiscard]] const Mural* own_art(const World& world, const Camera& camera, Style style);

/// The whole map's size on screen, over the zoom. With its own art, that is the size of Tiled's picture, and
/// otherwise an isometric map has room above it for sprites.
[[nodiscard]] glm::vec2 map_extent(const Board& board, const Camera& camera, const Mural* art = nullptr);
/// The zoom at which that just fits so many pixels.
[[nodiscard]] float zoom_to_fit(const Board& board, Camera camera, glm::vec2 room,
                                const Mural* art = nullptr);
/// Puts the middle of that extent in the middle of the viewport.
void centre_on_map(Camera& camera, const Board& board, const Mural* art = nullptr);

/// Turns to the view that the map's own art was drawn for, if it has any.
void suit_projection(Camera& camera, const World& world);
/// The zoom and the height of a tile in the art that a style draws, where that has a size of its own.
[[nodiscard]] std::optional<glm::vec2> own_tile_size(const Art& art, const World& world, const Camera& camera,
                                                     Style style);
/// Gives the camera the shape of those tiles.
void suit_aspect(Camera& camera, const Art& art, const World& world, Style style);
/// The zoom to start at for such tiles, on a display of this content scale.
[[nodiscard]] float starting_zoom(Projection projection, std::optional<glm::vec2> tile, float scale);

} // namespace colony
