#include "gloam/render/ground/ground_sprite.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "gloam/scene/quads/shape.hpp"

namespace gloam {

Digest LaidSprite::digest() const {
    return Digest::of(sprite.corner, sprite.to_share[0], sprite.to_share[1], glm::vec2(sprite.picture),
                      glm::vec2(sprite.picture.z, sprite.picture.w), glm::vec2(sprite.tint),
                      glm::vec2(sprite.tint.z, sprite.tint.w));
}

void LaidSprite::add_to(Patches<GroundSprite>& patches, const Pages& pages, const Page& page) const {
    const Rect box = tiles.clipped(page.tiles);
    GroundSprite moved = sprite;
    moved.corner -= glm::vec2(box.left, box.top);
    patches.add(pages, box, moved);
}

LaidSprite lay(glm::vec4 picture, Rgba tint, glm::vec2 corner, glm::vec2 across, glm::vec2 down) {
    if (across.x * down.y == across.y * down.x) return {};
    const Tile first = tile_under(corner + glm::min(across, 0.F) + glm::min(down, 0.F));
    const Tile end = tile_under(glm::ceil(corner + glm::max(across, 0.F) + glm::max(down, 0.F)));
    return {{corner,
             glm::inverse(glm::mat2(across, down)),
             picture,
             {glm::vec3(unit_colour(tint.rgb)), float(tint.alpha) / 255}},
            {first.x, first.y, end.x, end.y}};
}

LaidSprite lay(const Quad& quad, glm::vec2 corner, glm::vec2 across, glm::vec2 down) {
    const glm::vec4 picture(int(quad.sprite), quad.columns, quad.rows, 0);
    return (quad.flags & Quad::mirrored) != 0 ? lay(picture, quad.tint, corner + across, -across, down)
                                              : lay(picture, quad.tint, corner, across, down);
}

LaidSprite lay_flat(const Quad& quad, const ViewProjection& view) {
    const glm::vec2 span(quad.columns, quad.rows);
    const glm::vec2 nudge = view.screen_to_ground * glm::vec2(quad.nudge_x, quad.nudge_y) / 16.F;
    const glm::mat2 axes = axes_of(quad);
    return lay(quad, quad.at + nudge - axes * span / 2.F, axes[0] * span.x, axes[1] * span.y);
}

Digest digest_of_flat_quads(const Frame& frame, const QuadLayer& layer, const Page& page,
                            ChunkDigests& memory) {
    const Digest view = Digest::of(frame.view.screen_to_ground[0], frame.view.screen_to_ground[1]);
    Digest digest = memory.of(page, layer.still, page.tiles.grown(QuadLayer::reach), view, [&] {
        Digest sum;
        each_still_quad_near(layer, page.tiles, [&](const Quad& quad) {
            const LaidSprite laid = lay_flat(quad, frame.view);
            if (!laid.tiles.clipped(page.tiles).empty()) sum.add(laid.digest());
        });
        return sum;
    });
    return digest.add(frame.atlases.serial_of(layer.atlas, frame.stats));
}

} // namespace gloam
