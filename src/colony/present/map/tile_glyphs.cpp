#include "colony/present/map/chunk_picture.hpp"

#include "colony/present/art/own_art.hpp"
#include "gloam/core/random.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

/// Up to `percent` lighter or darker, leaning a little warm or cool.
Rgb varied(Rgb colour, std::uint32_t noise, int percent) {
    const auto swing = [&](int shift) { return (int(noise >> shift & 255) - 128) * percent / 128; };
    const int lightness = 100 + swing(0);
    const int warmth = swing(8) / 2;
    return clamped_rgb(colour.r * (lightness + warmth) / 100, colour.g * lightness / 100,
                       colour.b * (lightness - warmth) / 100);
}

Rgb paper_of(const PaintContext& context, Stack stack) {
    for (const KindId id : {stack.object, stack.feature, stack.ground}) {
        if (context.kind(id).paper) return *context.kind(id).paper;
    }
    return {};
}

Cell cell_of(const PaintContext& context, Stack stack, Tile tile) {
    const TileKind& kind = context.kind(stack.top());
    const std::uint32_t noise = tile_noise(tile);
    Cell cell{context.art[stack.top()].glyph, varied(kind.ink, noise >> 16, 10),
              varied(paper_of(context, stack), noise, 7)};
    if (kind.opens && stack.state != 0) cell.sprite = glyph_for(U'\'');
    const bool idle = context.vantage.world.content->rules_of(stack.top()).machine && stack.state == 0;
    if (idle) cell.ink = mixed(cell.ink, cell.paper, 1, 2);
    // Bare ground recedes, so that what stands on it reads first.
    if (stack.top() == stack.ground) cell.ink = mixed(cell.ink, cell.paper, int(noise >> 12 & 3) + 4, 9);
    return cell;
}

} // namespace

void add_glyph(const PaintContext& context, KindId id, Tile tile, SpriteId glyph, Rgb ink,
               ChunkPicture& picture) {
    const TileKind& kind = context.kind(id);
    const Rgb paper = varied(kind.paper.value_or(Rgb{}), tile_noise(tile), 7);
    if (kind.shape == Shape::block) {
        std::vector<Box>& boxes = picture.glyph_blocks;
        if (kind.paper) boxes.push_back({tile, solid_glyph, solid_glyph, {paper}});
        return boxes.push_back({.at = tile, .top_sprite = glyph, .tint = {ink}, .faces = Box::top});
    }
    const Pose pose = kind.shape == Shape::flat ? Pose::flat : Pose::upright;
    if (kind.paper && pose == Pose::flat)
        picture.glyphs.push_back(
            {.at = centre_of(tile), .sprite = solid_glyph, .tint = {paper}, .pose = pose});
    picture.glyphs.push_back({.at = centre_of(tile), .sprite = glyph, .tint = {ink}, .pose = pose});
}

void paint_glyphs(const PaintContext& context, Tile tile, ChunkPicture& picture) {
    const Stack stack = context.vantage.stack(tile);
    Cell& cell = picture.ground[index_in_chunk(tile)];
    cell = cell_of(context, stack, tile);
    const Shape shape = context.kind(stack.top()).shape;
    if (context.from_above() || shape == Shape::flat) return;

    // At a slant, what stands is lifted off its tile and keeps only its paper there.
    add_glyph(context, stack.top(), tile, cell.sprite, cell.ink, picture);
    cell.sprite = glyph_for(U' ');
}

Rgb distant_colour(const PaintContext& context, Style style, Tile tile) {
    const Stack stack = context.vantage.stack(tile);
    if (style == Style::glyphs) return mixed(paper_of(context, stack), context.kind(stack.top()).ink, 1, 5);
    const World& world = context.vantage.world;
    if (world.origin.art.mural) {
        const Rgba added =
            context.art[art_shows_object(world, tile, stack) ? KindId::none : stack.object].average;
        return mixed(world.origin.art.mural->overview[tile], added.rgb, added.alpha, 255);
    }
    Rgb colour;
    for (const KindId id : {stack.ground, stack.feature, stack.object}) {
        colour = mixed(colour, context.art[id].average.rgb, context.art[id].average.alpha, 255);
    }
    return colour;
}

} // namespace colony
