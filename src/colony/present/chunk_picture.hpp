#pragma once

#include "colony/present/art.hpp"
#include "colony/present/vantage.hpp"
#include "colony/present/view_options.hpp"

namespace colony {

/// Everything still in one chunk, sorted into the scene's layers.
struct ChunkPicture {
    ChunkOf<Cell> ground;
    std::vector<Quad> decals;
    std::vector<Quad> shadows;
    std::vector<Quad> walls;
    std::vector<Quad> sprites;
    std::vector<Quad> glyphs;

    void clear() {
        ground.fill({});
        for (std::vector<Quad>* quads : {&decals, &shadows, &walls, &sprites, &glyphs}) quads->clear();
    }
};

/// What the painters of tiles work from.
struct Easel {
    Vantage vantage;
    const ArtIndex& art;
    Projection projection;

    [[nodiscard]] const TileKind& kind(KindId id) const { return vantage.world.kinds()[id]; }
};

/// These add one known tile to the picture of its chunk.
void paint_sprites(const Easel& easel, Tile tile, ChunkPicture& picture);
void paint_glyphs(const Easel& easel, Tile tile, ChunkPicture& picture);

/// The sprite of an upright object or feature, whose glow must lie exactly over it.
[[nodiscard]] Quad upright_quad(const Easel& easel, const SpriteSet& set, KindId id, Tile tile,
                                std::uint8_t state);
/// Whether it is drawn afresh each frame, because it can be turned.
[[nodiscard]] bool is_aimed(const Easel& easel, KindId id);

/// One kind as quads of the glyph atlas, which also stand in for a sprite that is missing.
void add_glyph_quads(const Easel& easel, KindId id, Tile tile, std::vector<Quad>& quads);

/// A known tile as a single colour.
[[nodiscard]] Rgb distant_colour(const Easel& easel, Style style, Tile tile);

} // namespace colony
