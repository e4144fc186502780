#pragma once

#include <glm/mat2x2.hpp>

#include "gloam/render/frame.hpp"
#include "gloam/render/ground/patches.hpp"

namespace gloam {

/// A sprite laid on a parallelogram of the ground, as shaders/ground_sprite.vert takes it.
struct GroundSprite {
    static constexpr std::array attributes{2, 4, 4, 4};

    glm::vec2 corner;   ///< The ground under its top left.
    glm::mat2 to_share; ///< From an offset along the ground to a share of its width and height.
    glm::vec4 picture;  ///< A sprite, its columns and rows, and how many rows farther down it starts.
    glm::vec4 tint;
};

/// A GroundSprite, and the tiles that it touches.
struct LaidSprite {
    GroundSprite sprite;
    Rect tiles;

    [[nodiscard]] Digest digest() const;
    /// Adds the part that lies in a page.
    void add_to(Patches<GroundSprite>& patches, const Pages& pages, const Page& page) const;
};

/// `across` and `down` are the ground that the sprite's top and left edges cover.
[[nodiscard]] LaidSprite lay(const Quad& quad, glm::vec2 corner, glm::vec2 across, glm::vec2 down);
/// The same for any part of a sheet.
[[nodiscard]] LaidSprite lay(glm::vec4 picture, Rgba tint, glm::vec2 corner, glm::vec2 across,
                             glm::vec2 down);
/// Where a flat quad is drawn.
[[nodiscard]] LaidSprite lay_flat(const Quad& quad, const ViewProjection& view);

/// Calls `visit(quad)` for each still quad of a layer that may reach these tiles.
void each_still_quad_near(const QuadLayer& layer, const Rect& tiles, auto&& visit) {
    const Rect near = tiles.grown(QuadLayer::reach);
    for (const Tile chunk : chunks_over(near)) {
        for (const Quad& quad : layer.still.at(chunk).data) {
            if (quad.at.x >= float(near.left) && quad.at.x <= float(near.right) &&
                quad.at.y >= float(near.top) && quad.at.y <= float(near.bottom))
                visit(quad);
        }
    }
}

/// Of the still quads of a layer that lie flat on a page.
[[nodiscard]] Digest digest_of_flat_quads(const Frame& frame, const QuadLayer& layer, const Page& page,
                                          ChunkDigests& memory);

} // namespace gloam
