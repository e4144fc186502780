#include "gloam/level/picture/tile_painter.hpp"

#include "gloam/level/picture/tile_art.hpp"
#include "gloam/scene/glyphs.hpp"

namespace gloam {
namespace {

Blocker blocker_of(const TileTraits& traits) {
    return {traits.is_opaque(), traits.shadow_caster()};
}

Blocker remembered_blocker(const Shown& shown, Tile tile) {
    return shown.knows(tile) ? blocker_of(shown.place.terrain.traits_of(shown.state_at(tile))) : Blocker{};
}

void paint_blockers(const Shown& shown, Tile chunk, LevelStage& stage) {
    const Terrain& terrain = shown.place.terrain;
    ChunkOf<Blockers> blockers{};
    for (const Tile tile : tiles_of_chunk(chunk).clipped(terrain.size()))
        blockers[index_in_chunk(tile)] = {blocker_of(terrain.core.tile(tile)),
                                          remembered_blocker(shown, tile)};
    stage.lights().blockers.assign(chunk, blockers);
}

void paint_shades(const Shown& shown, Tile chunk, LevelStage& stage) {
    const Terrain& terrain = shown.place.terrain;
    ChunkOf<Shade> shades{};
    for (const Tile tile : tiles_of_chunk(chunk)) {
        if (!shown.knows(tile)) continue;
        const bool seen = shown.sees(tile);
        const TileState state = shown.state_at(tile);
        const TileTraits traits = terrain.traits_of(state);
        const bool indoors = is_indoors(tile, terrain, [&](Tile other) { return shown.state_at(other); });
        const bool shadowed = indoors || (seen ? terrain.core.is_shadowed(tile)
                                               : terrain.core.is_shadowed(tile, [&](Tile other) {
                                                     return remembered_blocker(shown, other).solid;
                                                 }));
        const bool cleared = shown.art == TileArt::mural && state.open && shown.looks_open(tile);
        shades[index_in_chunk(tile)].flags = std::uint8_t(
            Shade::known | (seen ? Shade::visible : 0) | (traits.is_opaque() ? Shade::opaque : 0) |
            (shadowed ? Shade::shadowed : 0) | (cleared ? Shade::cleared : 0) |
            (traits.cover ? Shade::cover : 0) | (indoors ? Shade::roofed : 0));
    }
    stage.scene.lighting.shades.assign(chunk, shades);
}

void paint_sight(const Shown& shown, Tile chunk, LevelStage& stage) {
    ChunkOf<Shade> shades = stage.scene.lighting.shades.at(chunk).data;
    for (const Tile tile : tiles_of_chunk(chunk)) {
        std::uint8_t& flags = shades[index_in_chunk(tile)].flags;
        flags = std::uint8_t((flags & ~Shade::visible) | (shown.sees(tile) ? Shade::visible : 0));
    }
    stage.scene.lighting.shades.assign(chunk, shades);
}

} // namespace

void TilePainter::paint(const Shown& shown, LevelStage& stage) {
    for (; !blanked_.empty(); blanked_.pop_back())
        stage.ground().cells.set(blanked_.back().first, blanked_.back().second);

    const Terrain& terrain = shown.place.terrain;
    const Rect in_use = stage.scene.tiles_in_use();
    if (in_use.empty()) return;
    const Rect drawn = chunks_over(in_use.grown(2));
    const std::optional<SkyRay>& sun = terrain.core.daylight.sun_ray;
    for (const Tile chunk : chunks_over(in_use.grown(Sweep::max_radius + 2).clipped(terrain.size()))) {
        Painted& painted = painted_[{chunk.y, chunk.x}];
        const auto is_stale = [](Digest& held, Digest now) { return std::exchange(held, now) != now; };
        const auto changes_within = [&](int margin) {
            const Rect tiles = tiles_of_chunk(chunk).grown(margin);
            return Digest::of(terrain.changes().within(tiles), shown.changes_within(tiles));
        };
        if (is_stale(painted.blockers, changes_within(0))) paint_blockers(shown, chunk, stage);
        if (!drawn.contains(chunk)) continue;

        const Digest sight =
            Digest::of(shown.memory ? shown.memory->sight_changes().within(tiles_of_chunk(chunk)) : 0);
        // A door that is ajar is remembered as open.
        const Digest doors = terrain.doors_ajar().empty() ? Digest{} : sight;
        if (is_stale(painted.art, changes_within(1).add(shown.art, stage.lights().walls_lie_flat, doors)))
            paint_tile_art(shown, chunk, stage);
        // Under the sun, a tile that comes into sight may turn out to be shaded by what is still unknown.
        const Digest shades =
            changes_within(SkyRay::longest_shadow + 2)
                .add(shown.art, sun.has_value(), sun.value_or(SkyRay{}).towards, sun ? sight : doors);
        const bool sight_changed = is_stale(painted.sight, sight);
        if (is_stale(painted.shades, shades)) {
            paint_shades(shown, chunk, stage);
        } else if (sight_changed) {
            paint_sight(shown, chunk, stage);
        }
    }
    // Otherwise the renderer takes a wall's light from the ground in front of it.
    const Lighting& lighting = stage.scene.lighting;
    if (!lighting.smooth || lighting.mode != LightMode::graded) light_walls(shown, stage);
}

void TilePainter::light_walls(const Shown& shown, LevelStage& stage) {
    const Place& place = shown.place;
    TileMap<Shade>& shades = stage.scene.lighting.shades;
    for (const Tile tile : stage.scene.tiles_in_use()) {
        Shade shade = shades[tile];
        if ((shade.flags & Shade::opaque) == 0) continue;
        const auto light = [&](bool only_fixed) {
            return wall_light(place.terrain.core.opacity(), tile, [&](Tile beside) {
                return shown.sees(beside) ? place.lamplight_on(place.sample(centre_of(beside)), only_fixed)
                                          : Rgb{};
            });
        };
        if (shown.memory && shown.sees(tile)) remembered_wall_light_.set(tile, light(true));
        shade.lamps = shown.sees(tile) ? light(false) : remembered_wall_light_[tile];
        shades.set(tile, shade);
    }
}

void TilePainter::blank(Tile tile, LevelStage& stage) {
    Cell cell = stage.ground().cells[tile];
    if (cell.sprite == SpriteId::none) return;
    blanked_.emplace_back(tile, cell);
    cell.sprite = glyph_for(U' ');
    stage.ground().cells.set(tile, cell);
}

} // namespace gloam
