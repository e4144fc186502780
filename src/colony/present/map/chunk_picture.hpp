#pragma once

#include "colony/present/art/art.hpp"
#include "colony/present/vantage.hpp"
#include "colony/present/view_options.hpp"
#include "gloam/scene/surface.hpp"

namespace colony {

/// Everything still in one chunk, sorted into the scene's layers.
struct ChunkPicture {
    ChunkOf<Cell> ground;
    std::vector<Quad> decals;
    std::vector<Quad> shadows;
    std::vector<Box> walls; ///< And all else that has depth.
    std::vector<Box> raised_art;
    std::vector<Quad> sprites;
    std::vector<Quad> glyphs;
    std::vector<Box> glyph_blocks;

    /// All but the ground.
    void clear_things() {
        for (std::vector<Quad>* quads : {&decals, &shadows, &sprites, &glyphs}) quads->clear();
        for (std::vector<Box>* boxes : {&walls, &raised_art, &glyph_blocks}) boxes->clear();
    }
};

/// What the painters of tiles work from.
struct PaintContext {
    Vantage vantage;
    const ArtIndex& art;
    Camera camera{};       ///< What is still must not depend on the way that it looks.
    bool modelled = false; ///< As a Scene may be.

    [[nodiscard]] bool from_above() const { return camera.projection == Projection::top_down; }
    /// The step that a direction takes on screen.
    [[nodiscard]] Tile on_screen(Direction direction) const {
        return step_of(turned(direction, -eighths_turned(camera)));
    }
    [[nodiscard]] const TileKind& kind(KindId id) const { return vantage.world.kinds()[id]; }
};

/// These add one known tile to the picture of its chunk.
void paint_sprites(const PaintContext& context, Tile tile, ChunkPicture& picture);
void paint_glyphs(const PaintContext& context, Tile tile, ChunkPicture& picture);

/// Whether the game's own art shows a tile as sunken water, or as a deck over it.
[[nodiscard]] Surface surface_of(const PaintContext& context, Tile tile);

// tile_boxes.cpp
/// A shut door is a block too, if it has the art for that and no model.
[[nodiscard]] bool stands_as_block(const PaintContext& context, KindId id, std::uint8_t state);
[[nodiscard]] const Model* model_of(const PaintContext& context, KindId id);
void add_block(const PaintContext& context, Tile tile, KindId id, std::size_t frame, std::vector<Box>& boxes);
/// What lies below a tile, where that shows: the piles of a bridge, and the rock at the map's edge.
void add_underside(const PaintContext& context, Tile tile, std::vector<Box>& boxes);
/// A block for an opaque tile of the map's own art.
void add_raised_art(const PaintContext& context, Tile tile, std::vector<Box>& boxes);

/// Adds one kind, as it would stand on a tile.
void add_thing(const PaintContext& context, Tile tile, KindId id, std::uint8_t state, ChunkPicture& picture);
/// The frame that a kind shows there, unless it joins its neighbours.
[[nodiscard]] std::size_t frame_of(const PaintContext& context, KindId id, Tile tile, std::uint8_t state);
/// The sprite of an upright object or feature, whose glow must lie exactly over it.
[[nodiscard]] Quad upright_quad(const PaintContext& context, const SpriteSet& set, KindId id, Tile tile,
                                std::uint8_t state);
/// Whether it is drawn afresh each frame, because it can be turned.
[[nodiscard]] bool is_aimed(const PaintContext& context, KindId id);

/// The same, because it would stick out of its roof while that is drawn.
[[nodiscard]] bool is_indoors(const PaintContext& context, Stack stack);
/// One kind from the glyph atlas, which also stands in for a sprite that is missing.
void add_glyph(const PaintContext& context, KindId id, Tile tile, SpriteId glyph, Rgb ink,
               ChunkPicture& picture);

/// A known tile as a single colour.
[[nodiscard]] Rgb distant_colour(const PaintContext& context, Style style, Tile tile);

} // namespace colony
