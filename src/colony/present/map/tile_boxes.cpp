#include "colony/present/map/chunk_picture.hpp"

#include "colony/present/art/own_art.hpp"
#include "gloam/core/random.hpp"

namespace colony {
namespace {

/// In a Box's heights.
constexpr std::int8_t water_level = -5;
constexpr std::int8_t bedrock_level = -32;

std::uint8_t sides_where(Tile tile, auto&& holds) {
    std::uint8_t mask = 0;
    for (std::size_t i = 0; i < sides.size(); ++i) mask |= std::uint8_t(holds(tile + sides[i]) ? 1U << i : 0);
    return mask;
}

std::uint8_t sides_off_map(const PaintContext& context, Tile tile) {
    return sides_where(tile, [&](Tile beside) { return !context.vantage.on_map(beside); });
}

bool has_strata(const PaintContext& context, KindId id) {
    return context.modelled && context.kind(id).shape == Shape::block && context.art[id].strata;
}

/// Rock stands higher than a wall, and unevenly.
void add_crag(const PaintContext& context, Tile tile, Box box, const SpriteSet& strata,
              std::vector<Box>& boxes) {
    box.side_sprite = strata.frame(tile_noise(tile, 5));
    box.high =
        std::int8_t(18 + tile_noise({tile.x / 2, tile.y / 2}, 3) % 3 * 3 + tile_noise(tile, 4) % 2 * 2);
    const std::uint8_t outer = sides_off_map(context, tile);
    box.faces = Box::all - outer;
    boxes.push_back(box);
    if (outer == 0) return;
    box.faces = outer;
    box.low = bedrock_level;
    boxes.push_back(box);
}

bool is_raised_art(const PaintContext& context, Tile tile) {
    if (!context.vantage.knows(tile)) return false;
    const Stack stack = context.vantage.stack(tile);
    return art_shows_object(context.vantage.world, tile, stack) && context.kind(stack.object).blocks_sight;
}

} // namespace

const Model* model_of(const PaintContext& context, KindId id) {
    return context.modelled && context.art[id].model ? &*context.art[id].model : nullptr;
}

bool stands_as_block(const PaintContext& context, KindId id, std::uint8_t state) {
    const TileKind& kind = context.kind(id);
    return kind.shape == Shape::block ||
           (kind.opens && state == 0 && context.art[id].side && !model_of(context, id));
}

Surface surface_of(const PaintContext& context, Tile tile) {
    const Stack stack = context.vantage.stack(tile);
    if (!context.art[stack.ground].rim_edge) return Surface::land;
    if (context.kind(stack.feature).spans) return Surface::deck;
    const Slope slope = slope_of(context.vantage.world.board, tile);
    const bool level = slope == Slope{slope.north_west, slope.north_west, slope.north_west, slope.north_west};
    return level && stack.top() == stack.ground ? Surface::water : Surface::land;
}

void add_block(const PaintContext& context, Tile tile, KindId id, std::size_t frame,
               std::vector<Box>& boxes) {
    const KindArt& art = context.art[id];
    Box box{tile, (art.top ? art.top : art.body)->frame(frame),
            (art.side ? art.side : art.body)->frame(context.modelled ? tile_noise(tile, 6) : 0)};
    if (has_strata(context, id)) return add_crag(context, tile, box, *art.strata, boxes);
    box.faces = Box::top | sides_where(tile, [&](Tile beside) {
                    const Stack stack = context.vantage.stack(beside);
                    return !stands_as_block(context, stack.object, stack.state);
                });
    boxes.push_back(box);
}

void add_underside(const PaintContext& context, Tile tile, std::vector<Box>& boxes) {
    const Stack stack = context.vantage.stack(tile);
    const bool own_art = mural_for(context.vantage.world, context.camera.projection) != nullptr;
    const Surface surface = own_art ? Surface::land : surface_of(context, tile);
    if (surface == Surface::deck) {
        const KindArt& art = context.art[stack.feature];
        const std::uint8_t wet =
            sides_where(tile, [&](Tile beside) { return surface_of(context, beside) == Surface::water; });
        if (const SpriteSet* piles = art.side ? art.side : art.body; piles && wet != 0)
            boxes.push_back(
                {.at = tile, .side_sprite = piles->frame(0), .low = water_level, .high = 0, .faces = wet});
    }
    const std::uint8_t outer = sides_off_map(context, tile);
    if (outer == 0 || (has_strata(context, stack.object) && !own_art)) return;
    boxes.push_back({.at = tile,
                     .side_sprite = context.art.bedrock.frame(tile_noise(tile, 5)),
                     .low = bedrock_level,
                     .high = surface == Surface::water ? std::int8_t(water_level + 1) : std::int8_t{0},
                     .faces = outer});
}

void add_raised_art(const PaintContext& context, Tile tile, std::vector<Box>& boxes) {
    if (!is_raised_art(context, tile)) return;
    const std::uint8_t open = sides_where(tile, [&](Tile beside) { return !is_raised_art(context, beside); });
    boxes.push_back({.at = tile, .faces = std::uint8_t(Box::top | open)});
}

} // namespace colony
