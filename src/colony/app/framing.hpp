#pragma once

#include "colony/present/presenter.hpp"

namespace colony {

// Where the camera may go, and how it gets there.

/// The next size of tile at which the art stays even, so many steps in or, if negative, out.
[[nodiscard]] float stepped_zoom(float zoom, int steps);

void centre_on(Camera& camera, const Board& board, Tile tile);
/// Moves no farther than it must to bring a tile well inside the viewport.
void keep_in_view(Camera& camera, const Board& board, Tile tile);
void keep_near_map(Camera& camera, const Presenter& presenter, const Board& board);

/// The whole map's size on screen at a zoom of 1.
[[nodiscard]] glm::vec2 map_extent(const Board& board, const Camera& camera);
/// Puts the middle of that extent in the middle of the viewport.
void centre_on_map(Camera& camera, const Board& board);

/// The size of a tile in the art that a style draws, where that has a size of its own.
[[nodiscard]] std::optional<Size> own_tile_size(const Art& art, Style style);
/// Gives the camera the shape of those tiles.
void suit_aspect(Camera& camera, const Art& art, Style style);
/// The zoom to start at, on a display of this content scale.
[[nodiscard]] float starting_zoom(const Art& art, Style style, float scale);

} // namespace colony
