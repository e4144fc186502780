#include "colony/app/input/framing.hpp"

#include <glm/common.hpp>

#include "colony/app/cli/arguments.hpp"
#include "colony/present/art/own_art.hpp"

namespace colony {
namespace {

constexpr float zoom_steps[] = {0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};

glm::vec2 middle_of(const Camera& camera) {
    return glm::vec2(camera.viewport.width, camera.viewport.height) / 2.F;
}

/// The least and the greatest pixel of the map in perspective, with the rock under it and room for what
/// stands on it.
std::pair<glm::vec2, glm::vec2> pixels_of(const Board& board, const Camera& camera) {
    constexpr float steps_each_way = 7;
    glm::vec2 least(std::numeric_limits<float>::max());
    glm::vec2 greatest = -least;
    for (const Tile corner : Rect{0, 0, 2, 2}) {
        const glm::vec2 ground(corner.x * board.size().width, corner.y * board.size().height);
        for (const float rise : {-steps_each_way, steps_each_way}) {
            const glm::vec2 pixel = camera.to_screen(ground, ground_height(board, ground) + rise);
            least = glm::min(least, pixel);
            greatest = glm::max(greatest, pixel);
        }
    }
    return {least, greatest};
}

/// The least and the greatest point of the map's flat picture, from the camera's origin, at a zoom of 1.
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
    const float top = -camera.rise * ground_height(board, {}) - tallest_sprite;
    const float bottom = (size.x + size.y) / 2 - camera.rise * ground_height(board, size);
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
    if (world.origin.art.mural) camera.projection = world.origin.art.mural->lattice.projection;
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
    camera.aspect = mural && camera.projection != Projection::perspective ? mural->lattice.aspect() : 1;
    if (style != Style::glyphs || !art.sheet_cell || camera.projection != Projection::top_down) return;
    // Whole pixels both ways keep every row of glyphs alike.
    const int width = std::max(4, int(std::lround(camera.zoom)));
    camera.aspect = float(sheet_height_at(*art.sheet_cell, width)) / float(width);
}

float starting_zoom(Projection projection, std::optional<glm::vec2> tile, float scale) {
    // In perspective the ground is foreshortened, so as much of it shows from nearer.
    if (projection == Projection::perspective) return stepped_zoom(48 * scale, 0);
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
    const glm::vec2 wanted = glm::clamp(at, viewport * 0.2F, viewport * 0.8F);
    if (wanted == at) return;
    if (camera.projection != Projection::perspective) return camera.drag(wanted - at);
    const float height = ground_height(board, centre_of(tile));
    // Far off, the ground may lie well above or below the camera's centre.
    if (!camera.viewport.contains(tile_under(at))) camera.height = height;
    put_under(camera, wanted, centre_of(tile), height);
}

void put_under(Camera& camera, glm::vec2 pixel, glm::vec2 ground, float height) {
    camera.centre += ground - camera.to_ground(pixel, height);
}

void keep_near_map(Camera& camera, const Presenter& presenter, const Board& board) {
    // Sunken water and the edge of the fog would jog the camera.
    Relief relief = presenter.relief(camera);
    relief.height_at = [&](glm::vec2 at) { return ground_height(board, at); };
    relief.is_drawn = {};
    const glm::vec2 ground = pick(camera, middle_of(camera), relief);
    const glm::vec2 nearest =
        glm::clamp(ground, glm::vec2(0), glm::vec2(board.size().width, board.size().height));
    if (camera.projection == Projection::perspective)
        return camera.look_at(nearest, ground_height(board, nearest));
    camera.centre += nearest - ground;
}

glm::vec2 map_extent(const Board& board, const Camera& camera, const Mural* art) {
    if (camera.projection == Projection::perspective) {
        Camera centred = camera;
        centre_on_map(centred, board);
        const auto [least, greatest] = pixels_of(board, centred);
        return (greatest - least) / camera.zoom;
    }
    const auto [least, greatest] = bounds_of(board, camera, art);
    return greatest - least;
}

float zoom_to_fit(const Board& board, Camera camera, glm::vec2 room, const Mural* art) {
    camera.zoom = ViewArguments::smallest_zoom;
    // In perspective the extent grows as the camera comes nearer, so this closes in on it.
    for (int round = 0; round < (camera.projection == Projection::perspective ? 12 : 1); ++round) {
        const glm::vec2 fits = room / map_extent(board, camera, art);
        const float fit = std::min(fits.x, fits.y);
        camera.zoom =
            round == 0 && camera.projection != Projection::perspective ? fit : std::sqrt(camera.zoom * fit);
    }
    return camera.zoom;
}

void centre_on_map(Camera& camera, const Board& board, const Mural* art) {
    if (camera.projection == Projection::perspective) {
        centre_on(camera, board, {board.size().width / 2, board.size().height / 2});
        // The near side is drawn larger, and each shift changes by how much.
        for (int round = 0; round < 6; ++round) {
            const auto [least, greatest] = pixels_of(board, camera);
            if (greatest.y - least.y > 8 * middle_of(camera).y) break;
            camera.drag(0.7F * (middle_of(camera) - (least + greatest) / 2.F));
        }
        return;
    }
    const auto [least, greatest] = bounds_of(board, camera, art);
    camera.centre = {};
    camera.drag(-(least + greatest) / 2.F * camera.zoom);
}

} // namespace colony
