#include "colony/present/map/map_painter.hpp"

#include "colony/present/art/own_art.hpp"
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

void MapPainter::paint(const PaintContext& context, Style style, Stage& stage) {
    const Vantage& vantage = context.vantage;
    const Manner manner{
        style, context.camera.projection, context.modelled, vantage.reveal, stage.distant, stage.stride};
    if (std::exchange(manner_, manner) != manner) forget_outside({}, stage);
    const Rect tiles = stage.scene.tiles_in_use();
    if (tiles.empty()) return;
    // From afar there are so many tiles that the sun's every move would be a stall, and no eye could follow
    // it.
    shadow_budget_ = stage.distant ? 16 : std::numeric_limits<int>::max();
    const int margin =
        stage.stride > 1 ? 0 : std::max(longest_reach(*vantage.world.content), SkyRay::longest_shadow) + 2;
    const Rect casting = chunks_over(tiles.grown(margin).clipped(stage.scene.bounds));
    if (painted_.size() > 2 * casting.size().area() + 64) forget_outside(casting, stage);

    for (const Tile chunk : casting) {
        Painted& painted = painted_[{chunk.x, chunk.y}];
        const Rect board_tiles = board_tiles_of(chunk);
        const std::uint64_t known_changes = vantage.changes().within(board_tiles);
        if (!painted.blocker_stamp) paint_slopes(vantage.world.board, stage, chunk);
        if (restamp(painted.blocker_stamp, known_changes + vantage.world.board_changes.within(board_tiles)))
            paint_blockers(vantage, stage, chunk);
        if (!chunks_over(tiles).contains(chunk)) continue;
        if (restamp(painted.terrain_stamp, known_changes)) paint_terrain(context, stage, chunk);
        follow_sun(vantage, chunk, painted);
        paint_shades(context, stage, chunk, painted);
    }
}

void MapPainter::paint_terrain(const PaintContext& context, Stage& stage, Tile chunk) {
    picture_.ground.fill({});
    picture_.clear_things();
    ChunkOf<Surface> surfaces{};
    each_tile(stage, chunk, [&](Tile tile, std::size_t index) {
        if (!context.vantage.knows(tile)) return;
        if (stage.sinks_water) surfaces[index] = surface_of(context, tile);
        if (manner_.style == Style::blank) {
            picture_.ground[index] = {.sprite = {}, .paper = white};
        } else if (manner_.distant) {
            picture_.ground[index] = {.sprite = {}, .paper = distant_colour(context, manner_.style, tile)};
        } else {
            (manner_.style == Style::sprites ? paint_sprites : paint_glyphs)(context, tile, picture_);
        }
    });
    stage.ground().cells.assign(chunk, picture_.ground);
    stage.decals().still.assign(chunk, picture_.decals);
    stage.shadows().still.assign(chunk, picture_.shadows);
    stage.scene.surfaces.assign(chunk, surfaces);
    stage.walls().still_boxes.assign(chunk, picture_.walls);
    stage.raised_art().still_boxes.assign(chunk, picture_.raised_art);
    stage.glyphs().still_boxes.assign(chunk, picture_.glyph_blocks);
    stage.sprites().still.assign(chunk, picture_.sprites);
    stage.glyphs().still.assign(chunk, picture_.glyphs);
}

void MapPainter::paint_slopes(const Board& board, Stage& stage, Tile chunk) const {
    ChunkOf<Slope> slopes{};
    each_tile(stage, chunk,
              [&](Tile tile, std::size_t index) { slopes[index] = slope_of(board, tile, manner_.stride); });
    stage.scene.slopes.assign(chunk, slopes);
}

void MapPainter::paint_blockers(const Vantage& vantage, Stage& stage, Tile chunk) const {
    if (manner_.stride > 1) return;
    const World& world = vantage.world;
    ChunkOf<Blockers> blockers{};
    each_tile(stage, chunk, [&](Tile tile, std::size_t index) {
        blockers[index] = {{world.level.opacity()[tile], Vantage{world, true}.solid(tile)},
                           {vantage.opacity()[tile], vantage.solid(tile)}};
    });
    stage.lights().blockers.assign(chunk, blockers);
}

void MapPainter::follow_sun(const Vantage& vantage, Tile chunk, Painted& painted) {
    const World& world = vantage.world;
    Hasher inputs;
    if (const std::optional<SkyRay>& ray = world.level.daylight.sun_ray) {
        const Rect casting = board_tiles_of(chunk).grown(SkyRay::longest_shadow + 1);
        inputs.add(ray->towards);
        inputs.add(world.board_changes.within(casting) + vantage.changes().within(casting));
    }
    if (painted.shadow_stamp == inputs.result() || (painted.shadow_stamp && --shadow_budget_ < 0)) return;
    painted.shadow_stamp = inputs.result();
    painted.shadow_known = {};
}

void MapPainter::paint_shades(const PaintContext& context, Stage& stage, Tile chunk, Painted& painted) {
    const Vantage& vantage = context.vantage;
    const World& world = vantage.world;
    const Rect tiles = board_tiles_of(chunk);
    Hasher inputs;
    inputs.add(*painted.shadow_stamp);
    inputs.add(*painted.terrain_stamp);
    // Remembered light changes with the walls and lamps that are remembered, and with the colony's own lamps.
    const Rect lit_from = tiles.grown(longest_reach(*world.content));
    if (!vantage.reveal)
        inputs.add(vantage.changes().within(lit_from) + world.level.lamps.changes().within(lit_from));
    // A wall's light comes from the tiles beside it, which may lie in the next chunk.
    const Rect near = tiles.grown(1).clipped(world.board.size());
    inputs.add(world.level.lamps.changes().within(near));
    for (int y = near.top; y < near.bottom && !vantage.reveal; y += manner_.stride) {
        // With a stride, only the rows that are drawn are looked at.
        const int row =
            manner_.stride == 1 ? y : std::min((y + 1) / manner_.stride * manner_.stride, near.bottom - 1);
        for (int x = near.left; x < near.right; x += 32)
            inputs.add(vantage.side.map.fog.visible().word({x, row}));
    }
    if (!restamp(painted.shade_stamp, inputs.result())) return;

    known_light_.cast(vantage, tiles);
    ChunkOf<Shade> shades{};
    each_tile(stage, chunk, [&](Tile tile, std::size_t index) {
        if (!vantage.knows(tile)) return;
        const Stack stack = vantage.stack(tile);
        const bool seen = vantage.sees(tile);
        if (!painted.shadow_known[seen][index]) {
            painted.shadow_known[seen][index] = true;
            painted.shadowed[seen][index] = vantage.is_shadowed(tile);
        }
        Shade& shade = shades[index] = {known_light_.at(vantage, tile), Shade::known,
                                        tint_of(world.board.climate[tile])};
        const auto flag = [&](std::uint8_t bit, bool set) { shade.flags |= set ? bit : std::uint8_t{0}; };
        flag(Shade::visible, seen);
        flag(Shade::opaque, vantage.opacity()[tile]);
        flag(Shade::shadowed, painted.shadowed[seen][index]);
        flag(Shade::cleared, world.origin.art.mural && art_is_outdated(world, tile, stack));
        flag(Shade::cover, world.content->rules_of(stack.feature).cover);
        flag(Shade::roofed, world.content->rules_of(stack.ground).roofed);
        flag(Shade::shimmers, context.art[stack.top()].rim_edge != nullptr);
    });
    stage.scene.lighting.shades.assign(chunk, shades);
}

void MapPainter::forget_outside(const Rect& chunks, Stage& stage) {
    std::erase_if(painted_, [&](const auto& entry) {
        const Tile chunk{entry.first.first, entry.first.second};
        if (chunks.contains(chunk)) return false;
        stage.scene.slopes.erase(chunk);
        stage.scene.surfaces.erase(chunk);
        stage.lights().blockers.erase(chunk);
        stage.scene.lighting.shades.erase(chunk);
        for (Layer& layer : stage.scene.layers) {
            if (auto* cells = std::get_if<CellLayer>(&layer)) cells->cells.erase(chunk);
            if (auto* quads = std::get_if<QuadLayer>(&layer)) {
                quads->still.erase(chunk);
                quads->still_boxes.erase(chunk);
            }
        }
        return true;
    });
}

} // namespace colony
