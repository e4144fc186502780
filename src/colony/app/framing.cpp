#include "colony/app/framing.hpp"

#include <glm/common.hpp>

namespace colony {
namespace {

constexpr float zoom_steps[] = {0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};

/// The least and the greatest point of the map's picture, from the camera's origin, at a zoom of 1.
std::pair<glm::vec2, glm::vec2> bounds_of(const Board& board, const Camera& camera) {
    const glm::vec2 size(board.size().width, board.size().height);
    if (camera.projection == Projection::top_down) return {{}, size};
    constexpr float tallest_sprite = 2;
    const float top = -camera.rise * float(board.corner_heights[{0, 0}]) - tallest_sprite;
    const float bottom = (size.x + size.y) / 2 - camera.rise * float(board.corner_heights.values().back());
    return {{-size.y, std::floor(top)}, {size.x, std::ceil(bottom)}};
}

} // namespace

float stepped_zoom(float zoom, int steps) {
    const auto nearest =
        std::ranges::min_element(zoom_steps, {}, [&](float step) { return std::abs(std::log(step / zoom)); });
    return zoom_steps[std::clamp<std::ptrdiff_t>(nearest - zoom_steps + steps, 0,
                                                 std::ssize(zoom_steps) - 1)];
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
