#include "colony/present/map_painter.hpp"

#include "colony/present/own_art.hpp"
#include "gloam/core/hash.hpp"

namespace colony {
namespace {

/// Returns whether the stamp differs from the last, which it replaces.
bool restamp(std::optional<std::uint64_t>& last, std::uint64_t stamp) {
    return std::exchange(last, stamp) != stamp;
}

/// Warm land leans yellow, and wet land a deeper green.
Rgb tint_of(Climate climate) {
    const int warmth = climate.temperature - Climate{}.temperature;
    const int wetness = climate.moisture - Climate{}.moisture;
    return clamped_rgb(126 - wetness / 6, 128 - warmth / 2 - wetness / 16, 131 - 2 * warmth);
}

} // namespace

void MapPainter::each_tile(const Stage& stage, Tile chunk, auto&& visit) const {
    for (const Tile cell : tiles_of_chunk(chunk).clipped(stage.scene.bounds)) {
        visit(cell * manner_.stride, index_in_chunk(cell));
    }
}

Rect MapPainter::board_tiles_of(Tile chunk) const {
    const int side = chunk_side * manner_.stride;
    return {chunk.x * side, chunk.y * side, (chunk.x + 1) * side, (chunk.y + 1) * side};
}

void MapPainter::paint(const Easel& easel, Style style, Stage& stage) {
    const Manner manner{style, easel.projection, easel.vantage.reveal, stage.distant, stage.stride};
    if (std::exchange(manner_, manner) != manner) forget_outside({}, stage);
    const Rect chunks = chunks_over(stage.scene.tiles_in_use());
    if (painted_.size() > 2 * chunks.size().area() + 64) forget_outside(chunks, stage);

    for (const Tile chunk : chunks) {
        Painted& painted = painted_[{chunk.x, chunk.y}];
        if (!painted.terrain_stamp) paint_slopes(easel.vantage.world.board, stage, chunk);
        if (restamp(painted.terrain_stamp, easel.vantage.changes().within(board_tiles_of(chunk)))) {
            paint_terrain(easel, stage, chunk);
        }
        paint_shades(easel.vantage, stage, chunk, painted);
    }
}

void MapPainter::paint_terrain(const Easel& easel, Stage& stage, Tile chunk) {
    picture_.clear();
    each_tile(stage, chunk, [&](Tile tile, std::size_t index) {
        if (!easel.vantage.knows(tile)) return;
        if (manner_.style == Style::blank) {
            picture_.ground[index] = {.sprite = {}, .paper = white};
        } else if (manner_.distant) {
            picture_.ground[index] = {.sprite = {}, .paper = distant_colour(easel, manner_.style, tile)};
        } else {
            (manner_.style == Style::sprites ? paint_sprites : paint_glyphs)(easel, tile, picture_);
        }
    });
    stage.ground().cells.assign(chunk, picture_.ground);
    stage.decals().still.assign(chunk, picture_.decals);
    stage.shadows().still.assign(chunk, picture_.shadows);
    stage.sprites().still.assign(chunk, picture_.sprites);
    stage.glyphs().still.assign(chunk, picture_.glyphs);
}

void MapPainter::paint_slopes(const Board& board, Stage& stage, Tile chunk) const {
    ChunkOf<Slope> slopes{};
    each_tile(stage, chunk,
              [&](Tile tile, std::size_t index) { slopes[index] = slope_of(board, tile, manner_.stride); });
    stage.scene.slopes.assign(chunk, slopes);
}

void MapPainter::paint_shades(const Vantage& vantage, Stage& stage, Tile chunk, Painted& painted) {
    const World& world = vantage.world;
    const Rect tiles = board_tiles_of(chunk);
    Hasher inputs;
    inputs.add(world.daylight.sun_step.value_or(SunStep{}).towards);
    if (world.daylight.sun_step) inputs.add(world.board_changes.within(tiles.grown(longest_shadow)));
    if (restamp(painted.shadow_stamp, inputs.result())) {
        each_tile(stage, chunk,
                  [&](Tile tile, std::size_t index) { painted.shadowed[index] = is_shadowed(world, tile); });
    }

    inputs.add(*painted.terrain_stamp);
    // A wall's light comes from the tiles beside it, which may lie in the next chunk.
    const Rect near = tiles.grown(1).clipped(world.board.size());
    inputs.add(world.lamps.changes().within(near));
    for (int y = near.top; y < near.bottom && !vantage.reveal; y += manner_.stride) {
        // With a stride, only the rows that are drawn are looked at.
        const int row =
            manner_.stride == 1 ? y : std::min((y + 1) / manner_.stride * manner_.stride, near.bottom - 1);
        for (int x = near.left; x < near.right; x += 32)
            inputs.add(world.colony.fog.visible().word({x, row}));
    }
    if (!restamp(painted.shade_stamp, inputs.result())) return;

    ChunkOf<Shade> shades{};
    each_tile(stage, chunk, [&](Tile tile, std::size_t index) {
        if (!vantage.knows(tile)) return;
        Shade& shade = shades[index];
        shade.tint = tint_of(world.board.climate[tile]);
        shade.flags = Shade::known;
        if (blocks_sight(vantage.stack(tile), world.kinds())) shade.flags |= Shade::opaque;
        if (world.art.mural && art_is_outdated(world, tile, vantage.stack(tile)))
            shade.flags |= Shade::cleared;
        if (!vantage.sees(tile)) return;
        shade.flags |= Shade::visible;
        if (painted.shadowed[index]) shade.flags |= Shade::shadowed;
        shade.lamps = vantage.lamps(tile);
    });
    stage.scene.lighting.shades.assign(chunk, shades);
}

void MapPainter::forget_outside(const Rect& chunks, Stage& stage) {
    std::erase_if(painted_, [&](const auto& entry) {
        const Tile chunk{entry.first.first, entry.first.second};
        if (chunks.contains(chunk)) return false;
        stage.scene.slopes.erase(chunk);
        stage.scene.lighting.shades.erase(chunk);
        for (Layer& layer : stage.scene.layers) {
            if (auto* cells = std::get_if<CellLayer>(&layer)) cells->cells.erase(chunk);
            if (auto* quads = std::get_if<QuadLayer>(&layer)) quads->still.erase(chunk);
        }
        return true;
    });
}

} // namespace colony
