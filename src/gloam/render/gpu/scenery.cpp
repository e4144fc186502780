#include "gloam/render/gpu/scenery.hpp"

#include <glm/geometric.hpp>

#include "gloam/render/gpu/attributes.hpp"
#include "gloam/scene/lens.hpp"

namespace gloam {
namespace {

constexpr std::uint8_t thinned_alpha = 80;

constexpr Attribute face_attributes[] = {quad_attributes[0],
                                         quad_attributes[1],
                                         quad_attributes[2],
                                         quad_attributes[3],
                                         {4, GL_UNSIGNED_BYTE, true, offsetof(Face, extent)},
                                         {2, GL_SHORT, true, offsetof(Face, low)}};

Quad& quad_in(Quad& quad) {
    return quad;
}

Quad& quad_in(Face& face) {
    return face.quad;
}

glm::vec2 first_of(const Frame& frame) {
    return {frame.tiles.left, frame.tiles.top};
}

glm::vec4 project(const Frame& frame, glm::vec2 ground) {
    return frame.view.project(ground - first_of(frame), frame.height_at(ground));
}

/// A rectangle on screen, in pixels.
struct Bounds {
    glm::vec2 least;
    glm::vec2 most;

    /// The reaches are in tiles, from a projected point: left, up, right and down.
    Bounds(const Frame& frame, glm::vec4 point, glm::vec4 reach) {
        const float zoom = frame.scene.camera.zoom;
        least = (glm::vec2(point) - zoom * glm::vec2(reach)) / point.w;
        most = (glm::vec2(point) + zoom * glm::vec2(reach.z, reach.w)) / point.w;
    }

    [[nodiscard]] bool touches(const Rect& pixels) const {
        return most.x > float(pixels.left) && least.x < float(pixels.right) && most.y > float(pixels.top) &&
               least.y < float(pixels.bottom);
    }
    [[nodiscard]] bool holds(glm::vec4 point) const {
        const glm::vec2 pixel = glm::vec2(point) / point.w;
        return pixel.x > least.x && pixel.x < most.x && pixel.y > least.y && pixel.y < most.y;
    }
};

bool is_in_front(const Frame& frame, glm::vec2 at, Tile other) {
    return glm::dot(at - centre_of(other), frame.view.towards_camera) > 0.4F;
}

template <class T>
void clear_with_room(std::vector<T>& values) {
    // A count that wavers then allocates nothing.
    if (values.capacity() < values.size() * 5 / 4 + 16) values.reserve(2 * values.size() + 64);
    values.clear();
}

} // namespace

template <class Instance>
void Scenery<Instance>::gather(const Frame& frame, const QuadLayer& layer) {
    const Scene& scene = frame.scene;
    const auto& [still, moving] = [&] {
        if constexpr (std::is_same_v<Instance, Quad>) {
            return std::tie(layer.still, layer.moving);
        } else {
            return std::tie(layer.still_boxes, layer.moving_boxes);
        }
    }();
    const bool keeps = scene.modelled() && scene.kept_in_sight;
    const Rect chunks = chunks_over(frame.tiles);
    const float cell_shape =
        layer.atlas ? float(layer.atlas->cell.height) / float(layer.atlas->cell.width) : 1;
    Digest inputs = Digest::of(frame.tiles, frame.pixels, moving.size(), scene.modelled(), scene.level(),
                               scene.slope_divisions, cell_shape, frame.plan.soft_scenery);
    if (keeps) inputs.add(*scene.kept_in_sight);
    for (int column = 0; column < 4; ++column)
        inputs.add(glm::vec2(frame.view.matrix[column]), frame.view.matrix[column].w);
    for (const Tile chunk : chunks) inputs.add(still.at(chunk).revision, scene.slopes.at(chunk).revision);
    if (std::exchange(held_, inputs) == inputs && moving.empty()) return;

    kept_.reset();
    if (keeps) kept_ = project(frame, centre_of(*scene.kept_in_sight));
    clear_with_room(found_);
    clear_with_room(order_);
    for (const Tile chunk : chunks) {
        const Rect near = tiles_of_chunk(chunk).grown(scene.margin());
        if (!frame.view.may_show(frame.pixels, frame.in_view({near.left, near.top}),
                                 frame.in_view({near.right, near.bottom}), float(scene.lowest),
                                 float(scene.highest)))
            continue;
        for (const auto& thing : still.at(chunk).data) add(frame, thing, cell_shape);
    }
    soft_edged_ = std::is_same_v<Instance, Quad> && frame.view.converges() &&
                  (frame.plan.soft_scenery || found_.empty());
    for (const auto& thing : moving) add(frame, thing, cell_shape);
    sort(frame);
}

template <>
void Scenery<Quad>::add(const Frame& frame, const Quad& quad, float cell_shape) {
    const glm::vec4 point = project(frame, quad.at);
    if (point.w < Lens::nearest || point.w > Lens::farthest) return;
    const glm::vec2 span(quad.columns, float(quad.rows) * cell_shape);
    const glm::vec2 nudge = glm::vec2(quad.nudge_x, quad.nudge_y) / 16.F;
    const bool upright = quad.pose == Pose::upright;
    const float foot = frame.view.foot;
    const float stretch = std::max(std::abs(quad.scale.x), std::abs(quad.scale.y));
    const glm::vec4 reach = (upright && !quad.is_transformed()
                                 ? glm::vec4(span.x / 2, span.y - foot, span.x / 2, foot)
                                 : glm::vec4((span.x + std::max(span.y, float(quad.rows))) * stretch + 1)) +
                            glm::vec4(-nudge, nudge);
    if (!Bounds(frame, point, reach + 0.2F).touches(frame.pixels)) return;
    place(frame, quad,
          kept_ && upright && (quad.flags & Quad::stands_out) == 0 &&
              is_in_front(frame, quad.at, *frame.scene.kept_in_sight) &&
              Bounds(frame, point, reach).holds(*kept_));
}

template <>
void Scenery<Face>::add(const Frame& frame, const Box& box, float) {
    if (!frame.tiles.contains(box.at)) return;
    const glm::vec2 at = centre_of(box.at);
    const glm::vec4 point = project(frame, at);
    if (point.w < Lens::nearest || point.w > Lens::farthest) return;
    const float stretch = 1.2F * std::max(frame.scene.camera.aspect, 1.F);
    const float high = float(box.high) / 16;
    const float slack = 1.2F + 0.3F * float(box.high - box.low) / 16;
    const glm::vec4 reach(slack, stretch * (high + 1), slack, stretch * (1 - float(box.low) / 16));
    if (!Bounds(frame, point, reach).touches(frame.pixels)) return;
    const auto covers = [&](float share) {
        return Bounds(frame, point + frame.view.block * (high * share), {0.9F, 0.6F, 0.9F, 0.6F})
            .holds(*kept_);
    };
    const bool hides = kept_ && box.high > 8 && is_in_front(frame, at, *frame.scene.kept_in_sight) &&
                       (covers(0.5F) || covers(1));

    Face face{{at, box.top_sprite, 1, 1, box.tint, 0, 0, Pose::block_top, box.flags},
              box.extent,
              box.low,
              box.high};
    // The sides come last, since from above the south one covers the front of the top.
    if ((box.faces & Box::top) != 0) place(frame, face, hides);
    face.quad.sprite = box.side_sprite;
    face.quad.rows = std::uint8_t((box.high - box.low + 15) / 16);
    constexpr int poses[] = {5, 4, 3, 6};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const glm::vec2 outward(sides[side].x, sides[side].y);
        const std::size_t edge = outward.x + outward.y > 0 ? 2 : 0;
        const glm::vec2 on_face =
            frame.in_view(box.at) + glm::vec2(box.extent[edge], box.extent[edge + 1]) / 16.F;
        if ((box.faces >> side & 1) == 0 || !frame.view.is_facing(on_face, outward)) continue;
        face.quad.pose = Pose(poses[side]);
        place(frame, face, hides);
    }
}

template <class Instance>
void Scenery<Instance>::place(const Frame& frame, const Instance& instance, bool hides) {
    Quad& quad = quad_in(found_.emplace_back(instance));
    if (hides) quad.tint.alpha = std::min(quad.tint.alpha, thinned_alpha);
    const bool see_through = hides || (std::is_same_v<Instance, Face> && quad.tint.alpha < 255);
    order_.push_back({glm::dot(quad.at - first_of(frame), frame.view.towards_camera),
                      std::uint32_t(order_.size()), see_through ? thinned : whole});
}

template <class Instance>
void Scenery<Instance>::sort(const Frame& frame) {
    // The smoothed edge of a sprite blends with what is behind it, so that must be there first.
    std::ranges::sort(order_, {}, [](const Entry& entry) { return std::pair(entry.nearness, entry.index); });
    for (std::vector<Instance>& instances : sorted_) clear_with_room(instances);
    traits_ = {};
    glm::vec2 last(-1e9F);
    float before = 0;
    for (const Entry& entry : order_) {
        Quad& quad = quad_in(sorted_[entry.part].emplace_back(found_[entry.index]));
        traits_[entry.part].include({&quad, 1});
        if (!std::is_same_v<Instance, Quad> || !frame.view.converges()) continue;
        // Sprites in one plane would fight for depth, so each comes a hair before the last.
        before = std::exchange(last, quad.at) == quad.at ? before + 0.004F : 0;
        quad.at += frame.view.towards_camera * before;
    }
    // From near to far, what is hidden is never shaded.
    if (std::is_same_v<Instance, Quad> && frame.view.converges() && !soft_edged_ && traits_[whole].opaque)
        std::ranges::reverse(sorted_[whole]);
}

template <class Instance>
void Scenery<Instance>::draw(Part part, FrameStats& stats) {
    buffers_[part].sync(std::as_bytes(std::span(sorted_[part])), stats);
    using Attributes = std::span<const Attribute>;
    draw_instances(std::is_same_v<Instance, Quad> ? Attributes(quad_attributes) : Attributes(face_attributes),
                   sizeof(Instance), sorted_[part].size(), stats);
}

template void Scenery<Quad>::gather(const Frame&, const QuadLayer&);
template void Scenery<Face>::gather(const Frame&, const QuadLayer&);
template void Scenery<Quad>::draw(Part, FrameStats&);
template void Scenery<Face>::draw(Part, FrameStats&);

} // namespace gloam
