#include "colony/present/map/picking.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "colony/present/things/roofs.hpp"
#include "gloam/scene/view_projection.hpp"

namespace colony {
namespace {

/// In steps: nothing stands higher than this, even as a sprite.
constexpr float tallest_thing = 11;
/// In tiles: nor reaches farther to one side.
constexpr int widest_thing = 2;

/// The ground under the point of a face that is drawn at a pixel.
std::optional<glm::vec2> hit(const ShownFace& face, glm::vec2 pixel) {
    for (const std::size_t corner : {1, 3}) {
        const glm::mat2 edges(face.pixels[corner] - face.pixels[0], face.pixels[2] - face.pixels[0]);
        if (glm::determinant(edges) == 0) continue;
        const glm::vec2 share = glm::inverse(edges) * (pixel - face.pixels[0]);
        if (share.x < 0 || share.y < 0 || share.x + share.y > 1) continue;
        return face.ground[0] + (face.ground[corner] - face.ground[0]) * share.x +
               (face.ground[2] - face.ground[0]) * share.y;
    }
    return std::nullopt;
}

/// With no atlas, the whole of its middle counts, as suits a glyph.
bool covers(const Quad& quad, const Atlas* atlas, const PaintContext& context, float foot, glm::vec2 pixel) {
    const float height = ground_height(context.vantage.world.board, quad.at);
    const glm::vec2 span(quad.columns, quad.rows);
    const glm::vec2 cells =
        (pixel - context.camera.to_screen(quad.at, height)) / context.camera.scale_at(quad.at, height) +
        glm::vec2(span.x / 2, span.y - foot);
    if (quad.pose != Pose::upright || cells.x < 0 || cells.y < 0 || cells.x >= span.x || cells.y >= span.y)
        return false;
    if (!atlas) return std::abs(cells.x - 0.5F) < 0.35F;
    const Tile texel = tile_under(cells * glm::vec2(atlas->cell.width, atlas->cell.height));
    return atlas->image[atlas->corner_of(quad.sprite) + texel].alpha >= 128;
}

} // namespace

std::size_t faces_shown(const Box& box, const Camera& camera, const Board& board,
                        std::array<ShownFace, 3>& faces) {
    const ViewProjection view = view_projection_of(camera, box.at, true);
    const glm::vec4 extent = glm::vec4(box.extent[0], box.extent[1], box.extent[2], box.extent[3]) / 16.F;
    const std::array<glm::vec2, 4> plan{
        {{extent.x, extent.y}, {extent.z, extent.y}, {extent.z, extent.w}, {extent.x, extent.w}}};
    const Slope slope = slope_of(board, box.at);
    const float low = float(box.low) / 16;
    const float high = float(box.high) / 16;
    std::size_t count = 0;
    const auto place = [&](std::size_t corner, glm::vec2 within, float up) {
        const glm::vec4 point =
            view.project(within, slope.height_at(within) / float(board.landform.divisions())) +
            view.block * up;
        faces[count].pixels[corner] = glm::vec2(point) / point.w;
        faces[count].ground[corner] = glm::vec2(box.at.x, box.at.y) + within;
    };
    if ((box.faces & Box::top) != 0) {
        faces[count] = {.sprite = box.top_sprite, .part = extent};
        for (std::size_t corner = 0; corner < plan.size(); ++corner) place(corner, plan[corner], high);
        ++count;
    }
    for (std::size_t side = 0; side < sides.size() && count < faces.size(); ++side) {
        const glm::vec2 outward(sides[side].x, sides[side].y);
        const glm::vec2 left = plan[(side + 1) % 4];
        const glm::vec2 right = plan[side];
        if ((box.faces >> side & 1) == 0 || !view.is_facing(left, outward)) continue;
        const auto across = [&](glm::vec2 at) { return 0.5F + glm::dot(at - 0.5F, {outward.y, -outward.x}); };
        const float rows = std::ceil(high - low);
        faces[count] = {.sprite = box.side_sprite,
                        .part = {across(left), rows - (high - low), across(right), rows}};
        place(0, left, high);
        place(1, right, high);
        place(2, right, low);
        place(3, left, low);
        ++count;
    }
    return count;
}

std::optional<Tile> SceneryPicker::pick(const PaintContext& context, const Atlas& sprites, Style style,
                                        glm::vec2 pixel, glm::vec2 ground) {
    const Camera& camera = context.camera;
    const Board& board = context.vantage.world.board;
    const ViewProjection view = view_projection_of(camera, {}, true);
    const glm::vec2 above = camera.to_ground(pixel, ground_height(board, ground) + tallest_thing);
    const Tile first = tile_under(glm::min(ground, above));
    const Tile last = tile_under(glm::max(ground, above));
    std::optional<Tile> found;
    // The ground is drawn set back, so that it never cuts off the feet of a sprite.
    float nearest = glm::dot(ground, view.towards_camera) - 0.75F;
    for (const Tile tile :
         Rect{first.x, first.y, last.x + 1, last.y + 1}.grown(widest_thing + 1).clipped(board.size())) {
        if (!context.vantage.knows(tile)) continue;
        const auto consider = [&](glm::vec2 at) {
            const float nearness = glm::dot(at, view.towards_camera);
            if (nearness < nearest) return;
            nearest = nearness;
            found = tile;
        };
        picture_.clear_things();
        (style == Style::sprites ? paint_sprites : paint_glyphs)(context, tile, picture_);
        if (const std::optional<Quad> indoor = indoor_quad(context, tile);
            indoor && style == Style::sprites && !shows_roof(context.vantage, tile))
            picture_.sprites.push_back(*indoor);
        for (const std::vector<Box>* boxes :
             {&picture_.walls, &picture_.raised_art, &picture_.glyph_blocks}) {
            for (const Box& box : *boxes) {
                std::array<ShownFace, 3> faces;
                for (const ShownFace& face : std::span(faces).first(faces_shown(box, camera, board, faces))) {
                    if (const std::optional<glm::vec2> at = hit(face, pixel)) consider(*at);
                }
            }
        }
        for (const Quad& quad : picture_.sprites) {
            if (covers(quad, &sprites, context, view.foot, pixel)) consider(quad.at);
        }
        for (const Quad& quad : picture_.glyphs) {
            if (covers(quad, nullptr, context, view.foot, pixel)) consider(quad.at);
        }
    }
    return found;
}

} // namespace colony
