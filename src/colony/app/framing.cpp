#include "colony/app/framing.hpp"

#include <glm/common.hpp>

#include "colony/present/own_art.hpp"

namespace colony {
namespace {

constexpr float zoom_steps[] = {0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};

/// The least and the greatest point of the map's picture, from the camera's origin, at a zoom of 1.
std::pair<glm::vec2, glm::vec2> bounds_of(const Board& board, const Camera& camera, const Mural* art) {
    const glm::vec2 size(board.size().width, board.size().height);
    const glm::vec2 stretch(1, camera.aspect);
    if (camera.projection == Projection::top_down) return {{}, size * stretch};
    if (art && art->frame) {
        const Rect& frame = *art->frame;
        const glm::vec2 scale = stretch / art->lattice.tile_extent() * glm::vec2(2, 1);
        return {glm::vec2(frame.left, frame.top) * scale, glm::vec2(frame.right, frame.bottom) * scale};
    }
    if (art) return {{-size.y, 0}, glm::vec2(size.x, (size.x + size.y) / 2) * stretch};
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

void suit_projection(Camera& camera, const World& world) {
    if (world.art.mural) camera.projection = world.art.mural->lattice.projection;
}

const Mural* own_art(const World& world, const Camera& camera, Style style) {
    return style == Style::glyphs ? nullptr : mural_for(world, camera.projection);
}

std::optional<glm::vec2> own_tile_size(const Art& art, const World& world, const Camera& camera,
                                       Style style) {
    if (const Mural* mural = own_art(world, camera, style))
        return glm::vec2(mural->lattice.zoom(), mural->lattice.tile.height);
    if (style != Style::glyphs || !art.sheet_cell) return std::nullopt;
    return glm::vec2(art.sheet_cell->width, art.sheet_cell->height);
}

void suit_aspect(Camera& camera, const Art& art, const World& world, Style style) {
    const Mural* mural = own_art(world, camera, style);
    camera.aspect = mural ? mural->lattice.aspect() : 1;
    if (style != Style::glyphs || !art.sheet_cell || camera.projection != Projection::top_down) return;
    // Whole pixels both ways keep every row of glyphs alike.
    const int width = std::max(4, int(std::lround(camera.zoom)));
    camera.aspect = float(sheet_height_at(*art.sheet_cell, width)) / float(width);
}

float starting_zoom(std::optional<glm::vec2> tile, float scale) {
    const float usual = stepped_zoom(32 * scale, 0);
    if (!tile) return usual;
    // Pixel art is crisp only at whole multiples of its size.
    const float times = usual / std::max(tile->x, tile->y);
    return std::max(1.F, std::round(tile->x * (times < 1 ? times : std::floor(times))));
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

glm::vec2 map_extent(const Board& board, const Camera& camera, const Mural* art) {
    const auto [least, greatest] = bounds_of(board, camera, art);
    return greatest - least;
}

void centre_on_map(Camera& camera, const Board& board, const Mural* art) {
    const auto [least, greatest] = bounds_of(board, camera, art);
    camera.centre = {};
    camera.drag(-(least + greatest) / 2.F * camera.zoom);
}

} // namespace colony
