#include "gloam/level/picture/sprite_painter.hpp"

#include "gloam/level/motion.hpp"
#include "gloam/scene/glyphs.hpp"
#include "gloam/scene/picking.hpp"

namespace gloam {
namespace {

constexpr Rgba silhouette_tint{{120, 132, 190}, 170};
/// From above, an upright quad stands on the south edge of its tile. Off the grid, its feet belong on its
/// place.
constexpr std::int8_t feet_nudge = -5;

bool is_glyph(const LevelSprite& sprite, const Place& place) {
    return sprite.name.empty() || place.options.glyphs;
}

/// Its set, and whether that is mirrored, for a facing on screen.
std::pair<const SpriteSet*, bool> set_of(const LevelSprite& sprite, const SpriteSheet& sheet, float facing) {
    if (sheet.find(sprite.name) || !sheet.find(sprite.name + ".east")) return {&sheet.at(sprite.name), false};
    const glm::vec2 way = heading_of(facing);
    // A diagonal shows the profile.
    if (std::abs(way.x) > 0.7F) return {&sheet.at(sprite.name + ".east"), way.x < 0};
    return {&sheet.at(sprite.name + (way.y < 0 ? ".north" : ".south")), false};
}

} // namespace

void check_art(const LevelSprite& sprite, const Place& place) {
    const auto [at, facing] = place.stance_of(sprite);
    check_numbers("a sprite", at + sprite.scale, facing + sprite.lean + sprite.frames_per_second);
    if (sprite.pose > Pose::upright) throw Error("a sprite's pose must be flat or upright");
    if (is_glyph(sprite, place)) return;
    if (!place.options.sprites.atlas)
        throw Error("the sprite \"" + sprite.name + "\" needs a sheet in LevelOptions::sprites");
    (void)set_of(sprite, place.options.sprites, facing);
}

void SpritePainter::paint(const Shown& shown, TilePainter& tiles, LevelStage& stage) {
    drawn_.clear();
    if (shown.memory) {
        for (const auto& [id, sprite] : shown.memory->scenery()) add(shown, id, sprite, tiles, stage);
    }
    shown.place.sprites.each([&](LevelSpriteId id, const PlacedSprite& sprite) {
        if (!shown.memory || !sprite.part.scenery) add(shown, id, sprite.part, tiles, stage);
    });
}

void SpritePainter::add(const Shown& shown, LevelSpriteId id, const LevelSprite& sprite, TilePainter& tiles,
                        LevelStage& stage) {
    const Place& place = shown.place;
    const Camera& camera = stage.scene.camera;
    check_art(sprite, place);
    const auto [at, facing] = place.stance_of(sprite);
    const Tile tile = place.sample(at).tile;
    if (!stage.scene.tiles_in_use().contains(tile)) return;
    if (!sprite.scenery && !shown.owns(sprite.carried_by) && !shown.makes_out(at)) return;

    const bool flat = sprite.pose == Pose::flat;
    const bool from_above = camera.projection == Projection::top_down;
    Quad quad{.at = at, .sprite = glyph_for(sprite.glyph), .pose = sprite.pose, .flags = sprite.flags};
    QuadLayer* layer = &stage.glyphs();
    if (is_glyph(sprite, place)) {
        quad.flags &= std::uint8_t(~Quad::casts_shadow);
        if (shown.art == TileArt::glyphs) tiles.blank(tile, stage);
    } else {
        const auto [set, mirrored] = set_of(sprite, place.options.sprites, facing - camera.heading_degrees());
        const auto played =
            std::size_t(std::min(shown.seconds * std::max(sprite.frames_per_second, 0.F), 1e15));
        quad = quad_of(*set, sprite.frame + played, at, sprite.pose);
        quad.flags = std::uint8_t(sprite.flags ^ (mirrored ? Quad::mirrored : 0));
        if (flat) quad.flags = std::uint8_t((quad.flags | Quad::bumpy) & ~Quad::casts_shadow);
        if (!flat && from_above && !place.options.by_tile) quad.nudge_y = feet_nudge;
        layer = flat ? &stage.flat_sprites() : &stage.sprites();
    }
    if (sprite.scenery) quad.flags &= std::uint8_t(~(Quad::casts_shadow | Quad::stands_out));
    quad.tint = sprite.tint;
    quad.degrees = flat ? facing : sprite.lean;
    quad.scale = sprite.scale;
    drawn_.push_back({layer->name, layer->moving.size(), id});
    layer->moving.push_back(quad);
    if (layer != &stage.sprites() || sprite.scenery) return;
    quad.tint = silhouette_tint;
    quad.flags = std::uint8_t((quad.flags & Quad::mirrored) | Quad::unlit);
    drawn_.push_back({stage.silhouettes().name, stage.silhouettes().moving.size(), id});
    stage.silhouettes().moving.push_back(quad);
}

std::optional<LevelSpriteId> SpritePainter::sprite_at(const LevelStage& stage, glm::vec2 pixel) const {
    const std::optional<PickedQuad> picked = pick_quad(stage.scene, pixel);
    if (!picked) return std::nullopt;
    const auto& layer = std::get<QuadLayer>(stage.scene.layers[picked->layer]);
    const auto found = std::ranges::find_if(drawn_, [&](const Drawn& drawn) {
        return drawn.layer == layer.name && layer.moving.data() + drawn.index == picked->quad;
    });
    return found == drawn_.end() ? std::nullopt : std::optional(found->sprite);
}

} // namespace gloam
