#include "colony/present/props.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "colony/present/quiet_life.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

constexpr Rgb blueprint{150, 225, 255};
/// Below this many pixels a tile, small things only add noise.
constexpr float smallest_details = 12;

void add_piles(const Easel& easel, bool as_glyphs, Stage& stage) {
    constexpr std::array<Rgb, 4> inks{{{210, 160, 100}, {200, 204, 210}, {240, 154, 62}, {120, 230, 250}}};
    const World& world = easel.vantage.world;
    world.each_within<Pile>(stage.board_tiles(), [&](EntityId id, const Pile& pile) {
        if (!easel.vantage.sees(id)) return;
        std::int8_t offset = -2;
        for (const Item item : all_items) {
            if (pile.items[item] == 0) continue;
            const glm::vec2 at = centre_of(world.place_of(id));
            Quad quad = as_glyphs
                            ? Quad{.at = at, .sprite = glyph_for(U'*'), .tint = {inks[std::size_t(item)]}}
                            : quad_of(easel.art[item], 0, at, Pose::upright);
            quad.nudge_x = std::exchange(offset, std::int8_t(offset + 3));
            (as_glyphs ? stage.glyphs() : stage.sprites()).moving.push_back(quad);
        }
    });
}

/// A plan of Cordex's own, so it shows wherever it is.
void add_sites(const Easel& easel, bool as_glyphs, Stage& stage) {
    const World& world = easel.vantage.world;
    world.each_within<Site>(stage.board_tiles(), [&](EntityId id, const Site& site) {
        const glm::vec2 at = centre_of(world.place_of(id));
        const KindArt& art = easel.art[site.kind];
        if (as_glyphs || !art.body) {
            return stage.glyphs().moving.push_back(
                {.at = at, .sprite = art.glyph, .tint = {blueprint, 140}, .flags = Quad::unlit});
        }
        stage.sprites().moving.push_back(quad_of(easel.art.site, site.work > 0 ? 1 : 0, at, Pose::upright));
        Quad ghost = quad_of(*art.body, 0, at, Pose::upright);
        ghost.tint = {blueprint, 120};
        ghost.flags = Quad::unlit;
        stage.air().moving.push_back(ghost);
    });
}

void add_glow(const Easel& easel, Tile tile, Stack stack, std::uint8_t flags, Stage& stage) {
    const Glow& glow = easel.art[stack.object].glow;
    if (!glow.set) return;
    Quad texels = upright_quad(easel, *glow.set, stack.object, tile, stack.state);
    texels.flags = flags | Quad::unlit;
    stage.sprites().moving.push_back(texels);

    const auto frame =
        std::size_t(std::ranges::find(glow.set->frames, texels.sprite) - glow.set->frames.begin());
    const Halo& halo = glow.halos[frame];
    // Glow is lost in daylight.
    const int darkness = 255 - level_of(easel.vantage.world.daylight.sky + easel.vantage.world.daylight.sun);
    if (halo.colour.alpha < 8 || darkness < 32) return;
    stage.glow().moving.push_back(
        {.at = texels.at,
         .columns = 2,
         .rows = 2,
         .tint = {halo.colour.rgb, std::uint8_t(halo.colour.alpha * darkness / 255)},
         .nudge_x = std::int8_t(texels.nudge_x + (flags == 0 ? halo.nudge_x : -halo.nudge_x)),
         .nudge_y = std::int8_t(texels.nudge_y + halo.nudge_y + 16),
         .flags = Quad::unlit | Quad::additive});
}

/// In the grey of memory a wreck looks like any rock, so it is labelled.
void add_prize_mark(const Easel& easel, Tile tile, Stack stack, Stage& stage) {
    const Items& yields = easel.vantage.world.content->rules_of(stack.object).yields;
    if (yields[Item::scrap] == 0) return;
    Quad mark = quad_of(easel.art[yields[Item::power_cell] > 0 ? Item::power_cell : Item::scrap], 0,
                        centre_of(tile), Pose::upright);
    mark.nudge_y = -13;
    mark.tint.alpha = 190;
    mark.flags = Quad::unlit;
    stage.air().moving.push_back(mark);
}

/// The haze in a searchlight's beam. It stops short of whatever stops the light, and of the fog.
void add_shaft(const Easel& easel, Tile from, const Machine& machine, Stage& stage) {
    const World& world = easel.vantage.world;
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    const Tile step = step_of(machine.aim);
    const glm::vec2 along = glm::normalize(glm::vec2(step.x, step.y));
    const glm::vec2 spread =
        glm::vec2(-along.y, along.x) * std::tan(glm::radians(float(std::min(kind.beam_degrees, 90))) / 4);
    const auto is_clear = [&](glm::vec2 at) {
        const Tile tile = tile_under(at);
        return easel.vantage.on_map(tile) && easel.vantage.sees(tile) && !world.opacity[tile];
    };
    const float length = float(kind.light_radius) * 0.7F;
    for (const float side : {-1.F, -0.5F, 0.F, 0.5F, 1.F}) {
        for (float reach = 0.6F; reach < length; reach += 0.35F) {
            const glm::vec2 at = centre_of(from) + (along + spread * side) * reach;
            if (!is_clear(at + along * 0.4F)) break;
            const float left = 1 - reach / length;
            // Near the lamp the rays overlap, and would add up to white.
            const float apart = std::min(1.F, 0.2F + reach / 5);
            stage.glow().moving.push_back({.at = at,
                                           .columns = 2,
                                           .rows = 2,
                                           .tint = {kind.light, std::uint8_t(30 * left * apart)},
                                           .nudge_y = std::int8_t(8 - 8 * left),
                                           .flags = Quad::unlit | Quad::additive});
        }
    }
}

void add_searchlights(const Easel& easel, Stage& stage) {
    const World& world = easel.vantage.world;
    world.each_within<Machine>(stage.board_tiles(), [&](EntityId id, const Machine& machine) {
        if (!is_aimed(easel, machine.kind) || !easel.art[machine.kind].body) return;
        const Tile tile = world.place_of(id);
        const Stack stack = easel.vantage.stack(tile);
        if (stack.object != machine.kind) return;
        Quad quad = upright_quad(easel, *easel.art[machine.kind].body, machine.kind, tile, stack.state);
        if (step_of(turned(machine.aim, easel.projection == Projection::isometric ? -1 : 0)).x < 0)
            quad.flags = Quad::mirrored;
        stage.sprites().moving.push_back(quad);
        if (!easel.vantage.sees(tile)) return;
        add_glow(easel, tile, stack, quad.flags, stage);
        if (machine.running) add_shaft(easel, tile, machine, stage);
    });
}

void add_sparks(const Easel& easel, Stage& stage) {
    const World& world = easel.vantage.world;
    world.each_within<Structure>(stage.board_tiles(), [&](EntityId id, const Structure& structure) {
        const std::int64_t frame = (world.clock.now - structure.hurt_at) / 2;
        if (frame >= std::ssize(easel.art.spark.frames) || !easel.vantage.sees(id)) return;
        stage.air().moving.push_back(
            quad_of(easel.art.spark, std::size_t(frame), centre_of(world.place_of(id)), Pose::upright));
        stage.air().moving.back().flags = Quad::unlit;
    });
}

} // namespace

void paint_props(const Easel& easel, const ViewOptions& options, float tick_fraction, Stage& stage) {
    if (stage.distant) return;
    const bool as_glyphs = options.style == Style::glyphs;
    add_piles(easel, as_glyphs, stage);
    add_sites(easel, as_glyphs, stage);
    if (as_glyphs) return;
    add_searchlights(easel, stage);
    add_sparks(easel, stage);

    const bool lively = options.motion && stage.scene.camera.zoom >= smallest_details;
    const QuietLife life(easel, tick_fraction, stage);
    for (const Tile tile : stage.board_tiles()) {
        if (!easel.vantage.knows(tile)) continue;
        const Stack stack = easel.vantage.stack(tile);
        if (!easel.vantage.sees(tile)) {
            if (stack.object != KindId::none) add_prize_mark(easel, tile, stack, stage);
            continue;
        }
        if (stack.object != KindId::none && !is_aimed(easel, stack.object))
            add_glow(easel, tile, stack, 0, stage);
        if (lively) life.add(tile, stack);
    }
}

} // namespace colony
