#include "colony/app/framing.hpp"

#include <glm/common.hpp>

namespace colony {
namespace {

constexpr float zoom_steps[] = {0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};

/// The least and the greatest point of the map's picture, from the camera's origin, at a zoom of 1.
std::pair<glm::vec2, glm::vec2> bounds_of(const Board& board, const Camera& camera) {
    const glm::vec2 size(board.size().width, board.size().height);
    const glm::vec2 stretch(1, camera.aspect);
    if (camera.projection == Projection::top_down) return {{}, size * stretch};
    constexpr float tallest_sprite = 2;
    const float top = -camera.rise * float(board.corner_heights[{0, 0}]) - tallest_sprite;
    const float bottom = (size.x + size.y) / 2 - camera.rise * float(board.corner_heights.values().back());
    return {glm::vec2(-size.y, std::floor(top)) * stretch, glm::vec2(size.x, std::ceil(bottom)) * stretch};
}

} // namespace

float stepped_zoom(float zoom, int steps) {
    const auto nearest =
        std::ranges::min_element(zoom_steps, {}, [&](float step) { return std::abs(std::log(step / zoom)); });
    return zoom_steps[std::clamp<std::ptrdiff_t>(nearest - zoom_steps + steps, 0,
                                                 std::ssize(zoom_steps) - 1)];
}

std::optional<Size> own_tile_size(const Art& art, Style style) {
    return style == Style::glyphs ? art.sheet_cell : std::nullopt;
}

void suit_aspect(Camera& camera, const Art& art, Style style) {
    const std::optional<Size> tile = own_tile_size(art, style);
    // Whole pixels both ways keep every row of glyphs alike.
    const int width = std::max(4, int(std::lround(camera.zoom)));
    const bool stretched = tile && camera.projection == Projection::top_down;
    camera.aspect = stretched ? float(sheet_height_at(*tile, width)) / float(width) : 1;
}

float starting_zoom(const Art& art, Style style, float scale) {
    const float usual = stepped_zoom(32 * scale, 0);
    const std::optional<Size> tile = own_tile_size(art, style);
    if (!tile) return usual;
    // Pixel fonts are crisp only at whole multiples of their size.
    const float times = usual / float(std::max(tile->width, tile->height));
    return std::max(1.F, std::round(float(tile->width) * (times < 1 ? times : std::floor(times))));
}

void centre_on(Camera& camera, const Board& board, Tile tile) {
    camera.look_at(centre_of(tile), ground_height(board, centre_of(tile)));
}

void keep_in_view(Camera& camera, const Board& board, Tile tile) {
    const glm::vec2 at = camera.to_screen(centre_of(tile), ground_height(board, centre_of(tile)));
    const glm::vec2 viewport(camera.viewport.width, camera.viewport.height);
    camera.drag(glm::clamp(at, viewport * 0.2F, viewport * 0.8F) - at);
}

void keep_near_map(Camera& camera, const Presenter& presenter, const Board& board) {
    const glm::vec2 middle = glm::vec2(camera.viewport.width, camera.viewport.height) / 2.F;
    const glm::vec2 ground = pick(camera, middle, presenter.relief(camera));
    const glm::vec2 nearest =
        glm::clamp(ground, glm::vec2(0), glm::vec2(board.size().width, board.size().height));
    camera.centre += nearest - ground;
}

glm::vec2 map_extent(const Board& board, const Camera& camera) {
    const auto [least, greatest] = bounds_of(board, camera);
    return greatest - least;
}

void centre_on_map(Camera& camera, const Board& board) {
    const auto [least, greatest] = bounds_of(board, camera);
    camera.centre = {};
    camera.drag(-(least + greatest) / 2.F * camera.zoom);
}

} // namespace colony
