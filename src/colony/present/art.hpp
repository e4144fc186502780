#pragma once

#include <functional>

#include "colony/terrain/tile_kind.hpp"
#include "gloam/scene/layers.hpp"

namespace colony {

struct Art {
    SpriteSheet sprites;
    /// Code page 437, at its best for tiles of so many pixels.
    std::function<std::shared_ptr<const Atlas>(int zoom)> glyphs;
};

/// The sets that draw one kind of tile, by the naming rules in docs/art.md. Any may be missing.
struct KindArt {
    const SpriteSet* body = nullptr;
    const SpriteSet* glow = nullptr;
    const SpriteSet* shadow = nullptr;
    const SpriteSet* edge = nullptr;
    const SpriteSet* corner = nullptr;
    const SpriteSet* rim_edge = nullptr;
    const SpriteSet* rim_corner = nullptr;
    const SpriteSet* top = nullptr;
    const SpriteSet* side = nullptr;
    SpriteId glyph{};
    Rgba average; ///< From too far off to make out.
};

/// Looks every name up once. The sheet must outlive this.
class ArtIndex {
public:
    ArtIndex(const SpriteSheet& sheet, const TileKinds& kinds);

    [[nodiscard]] const KindArt& operator[](KindId kind) const { return kinds_[std::size_t(kind)]; }

    const SpriteSet& settler_south;
    const SpriteSet& settler_east;
    const SpriteSet& settler_north;
    const SpriteSet& settler_asleep;
    const SpriteSet& shadow;

private:
    std::vector<KindArt> kinds_;
};

[[nodiscard]] inline Quad quad_of(const SpriteSet& set, std::size_t frame, glm::vec2 at, Pose pose) {
    return {.at = at,
            .sprite = set.frame(frame),
            .columns = std::uint8_t(set.span.width),
            .rows = std::uint8_t(set.span.height),
            .pose = pose};
}

} // namespace colony
