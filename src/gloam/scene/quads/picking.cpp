#include "gloam/scene/picking.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "gloam/scene/lens.hpp"
#include "gloam/scene/quads/shape.hpp"
#include "gloam/scene/view_projection.hpp"

namespace gloam {
namespace {

class Picker {
public:
    Picker(const Scene& scene, glm::vec2 pixel)
        : scene_(scene),
          pixel_(pixel),
          tiles_(scene.tiles_in_use()),
          view_(view_projection_of(scene.camera, {tiles_.left, tiles_.top},
                                   scene.lights && scene.lighting.smooth)) {}

    std::optional<PickedQuad> pick() && {
        if (tiles_.empty()) return std::nullopt;
        for (std::size_t index = 0; index < scene_.layers.size(); ++index) {
            const auto* layer = std::get_if<QuadLayer>(&scene_.layers[index]);
            if (!layer || layer->role == QuadRole::shadows) continue;
            if (layer->depth_sorted && (layer->atlas || scene_.modelled())) {
                for (const Tile chunk : chunks_over(tiles_)) {
                    for (const Box& box : layer->still_boxes.at(chunk).data) consider(box);
                }
                for (const Box& box : layer->moving_boxes) consider(box);
            }
            if (!layer->atlas) continue;
            layer->atlas->check();
            for (const Tile chunk : chunks_over(tiles_)) {
                for (const Quad& quad : layer->still.at(chunk).data) consider(index, *layer, quad);
            }
            for (const Quad& quad : layer->moving) consider(index, *layer, quad);
        }
        return found_;
    }

private:
    void consider(std::size_t index, const QuadLayer& layer, const Quad& quad) {
        const bool has_area = quad.scale.x * quad.scale.y != 0;
        if (quad.pose > Pose::upright || !has_area || quad.tint.alpha == 0 || !covers(quad, *layer.atlas) ||
            is_lost_in_fog(quad, layer, scene_))
            return;
        const float nearness = glm::dot(quad.at, view_.towards_camera);
        if (layer.role == QuadRole::silhouettes && nearness >= nearest_) return;
        if (layer.depth_sorted) {
            if (nearness < nearest_) return;
            nearest_ = nearness;
        }
        found_ = {index, &quad};
    }

    void consider(const Box& box) {
        const float nearness = glm::dot(centre_of(box.at), view_.towards_camera);
        if (box.tint.alpha < 255 || nearness < nearest_ || !covers(box)) return;
        nearest_ = nearness;
        found_.reset();
    }

    [[nodiscard]] bool covers(const Box& box) const {
        // Clockwise from the north-west, at its foot and then at its top.
        std::array<glm::vec2, 8> corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec2 ground = glm::vec2(box.at.x, box.at.y) +
                                     glm::vec2(box.extent[(i + 1) & 2], box.extent[1 + (i & 2)]) / 16.F;
            const float lift = float(i < 4 ? box.low : box.high) / 16 * view_.top_share;
            const glm::vec4 point =
                view_.project(ground - glm::vec2(tiles_.left, tiles_.top), height_at(centre_of(box.at))) +
                view_.block * lift;
            if (point.w < Lens::nearest) return false;
            corners[i] = glm::vec2(point) / point.w;
        }
        const auto holds = [&](std::array<std::size_t, 4> face) {
            int turns = 0;
            for (std::size_t i = 0; i < face.size(); ++i) {
                const glm::mat2 edge(corners[face[(i + 1) % 4]] - corners[face[i]],
                                     pixel_ - corners[face[i]]);
                turns += glm::determinant(edge) > 0 ? 1 : glm::determinant(edge) < 0 ? -1 : 0;
            }
            return std::abs(turns) == 4;
        };
        return holds({4, 5, 6, 7}) || holds({0, 1, 5, 4}) || holds({1, 2, 6, 5}) || holds({2, 3, 7, 6}) ||
               holds({3, 0, 4, 7});
    }

    [[nodiscard]] float height_at(glm::vec2 ground) const {
        if (scene_.level()) return 0;
        const Tile tile = tile_under(ground);
        return scene_.slopes[tile].height_at(ground - glm::vec2(tile.x, tile.y)) /
               float(scene_.slope_divisions);
    }

    /// In cells, from the top left of its picture, before it is mirrored.
    [[nodiscard]] glm::vec2 cells_under_pixel(const Quad& quad, Size cell) const {
        const float height = height_at(quad.at);
        const glm::vec4 point = view_.project(quad.at - glm::vec2(tiles_.left, tiles_.top), height);
        if (point.w < Lens::nearest) return glm::vec2(-1);
        const auto snapped = [&](glm::vec2 at) { return view_.converges() ? at : glm::floor(at + 0.5F); };
        const float zoom = scene_.camera.zoom;
        const glm::vec2 pixel =
            pixel_ - snapped(glm::vec2(quad.nudge_x, quad.nudge_y) * zoom / 16.F) / point.w;
        const glm::vec2 span(quad.columns, quad.rows);
        const glm::mat2 back = glm::inverse(axes_of(quad));
        if (quad.pose == Pose::flat)
            return back * (scene_.camera.to_ground(pixel, height) - quad.at) + span / 2.F;
        const glm::vec2 side = glm::vec2(1, float(cell.height) / float(cell.width)) * zoom / point.w;
        const glm::vec2 to_foot = span * side * glm::vec2(0.5F, 1);
        const glm::vec2 foot =
            snapped(glm::vec2(point) / point.w + glm::vec2(0, view_.foot * side.x) - to_foot) + to_foot;
        return (back * (pixel - foot) + to_foot) / side;
    }

    [[nodiscard]] bool covers(const Quad& quad, const Atlas& atlas) const {
        glm::vec2 cells = cells_under_pixel(quad, atlas.cell);
        if ((quad.flags & Quad::mirrored) != 0) cells.x = float(quad.columns) - cells.x;
        if (!(cells.x >= 0 && cells.y >= 0 && cells.x < float(quad.columns) && cells.y < float(quad.rows)))
            return false;
        const Tile texel =
            atlas.corner_of(quad.sprite) + tile_under(cells * glm::vec2(atlas.cell.width, atlas.cell.height));
        return atlas.image.contains(texel) && atlas.image[texel].alpha >= 128;
    }

    const Scene& scene_;
    glm::vec2 pixel_;
    Rect tiles_;
    ViewProjection view_;
    std::optional<PickedQuad> found_;
    float nearest_ = -1e9F; // Of the depth-sorted quads and boxes so far.
};

} // namespace

std::optional<PickedQuad> pick_quad(const Scene& scene, glm::vec2 pixel) {
    return Picker(scene, pixel).pick();
}

} // namespace gloam
