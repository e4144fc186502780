#include "colony/present/things/props.hpp"

#include "colony/present/things/quiet_life.hpp"
#include "colony/present/things/roofs.hpp"
#include "colony/sim/perception/detection.hpp"
#include "gloam/core/random.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

constexpr Rgb blueprint{150, 225, 255};
/// Below this many pixels a tile, small things only add noise.
constexpr float smallest_details = 12;

void add_piles(const PaintContext& context, bool as_glyphs, Stage& stage) {
    const World& world = context.vantage.world;
    world.each_within<Pile>(stage.board_tiles(), [&](EntityId id, const Pile& pile) {
        if (!context.vantage.sees(id)) return;
        std::int8_t offset = -2;
        world.content->each_item([&](Item item) {
            if (pile.items[item] == 0) return;
            const glm::vec2 at = centre_of(world.place_of(id));
            Quad quad =
                as_glyphs
                    ? Quad{.at = at, .sprite = glyph_for(U'*'), .tint = {world.content->rules_of(item).ink}}
                    : quad_of(context.art[item], 0, at, Pose::upright);
            quad.nudge_x = std::exchange(offset, std::int8_t(offset + 3));
            (as_glyphs ? stage.glyphs() : stage.sprites()).moving.push_back(quad);
        });
    });
}

/// Returns whether the kind has any depth to show.
bool add_ghost_boxes(const PaintContext& context, KindId kind, Tile tile, std::vector<Box>& boxes) {
    const std::size_t first = boxes.size();
    if (const Model* model = model_of(context, kind)) {
        model->add(0, tile, 0, boxes);
    } else if (context.modelled && stands_as_block(context, kind, 0)) {
        add_block(context, tile, kind, 0, boxes);
    }
    for (Box& box : std::span(boxes).subspan(first)) {
        box.tint = {blueprint, 90};
        box.flags = Quad::unlit;
    }
    return boxes.size() > first;
}

/// A plan of Cordex's own, so it shows wherever it is.
void add_sites(const PaintContext& context, bool as_glyphs, Stage& stage) {
    const World& world = context.vantage.world;
    world.each_within<BuildSite>(stage.board_tiles(), [&](EntityId id, const BuildSite& site) {
        if (!context.vantage.sees(id)) return;
        const glm::vec2 at = centre_of(world.place_of(id));
        const KindArt& art = context.art[site.kind];
        if (as_glyphs || !art.body) {
            return stage.glyphs().moving.push_back(
                {.at = at, .sprite = art.glyph, .tint = {blueprint, 140}, .flags = Quad::unlit});
        }
        stage.sprites().moving.push_back(quad_of(context.art.site, site.work > 0 ? 1 : 0, at, Pose::upright));
        // The layer of creatures is drawn late, so the scenery shows through.
        if (add_ghost_boxes(context, site.kind, world.place_of(id), stage.creatures().moving_boxes)) return;
        Quad ghost = quad_of(*art.body, 0, at, Pose::upright);
        ghost.tint = {blueprint, 120};
        ghost.flags = Quad::unlit;
        stage.air().moving.push_back(ghost);
    });
}

bool gives_light(const PaintContext& context, Stack stack) {
    const std::optional<MachineKind>& machine = context.vantage.world.content->rules_of(stack.object).machine;
    return machine && machine->light != Rgb{};
}

/// What shines of a thing, and its flame, are drawn wherever its light is: in sight or in memory.
void add_glow(const PaintContext& context, const ViewOptions& options, Tile tile, Stack stack,
              std::uint8_t flags, Stage& stage) {
    const KindArt& art = context.art[stack.object];
    if (const Model* model = model_of(context, stack.object))
        return model->add_glow(frame_of(context, stack.object, tile, stack.state), tile,
                               stage.walls().moving_boxes);
    if (!art.glow) return;
    Quad glow = upright_quad(context, *art.glow, stack.object, tile, stack.state);
    if (art.flame && stack.state != 0) {
        const auto beat = std::size_t(options.motion ? context.vantage.world.clock.now.number / 2 : 0);
        glow = quad_of(*art.flame, beat + tile_noise(tile), glow.at, Pose::upright);
    }
    glow.flags = flags | Quad::unlit;
    if (gives_light(context, stack) && stack.state != 0) glow.flags |= Quad::blooms;
    stage.sprites().moving.push_back(glow);
}

/// The colony knows whether its own machines run, without anyone looking at them, and sees a tower from afar.
Stack as_it_shines(const Vantage& vantage, Tile tile) {
    Stack stack = vantage.stack(tile);
    const Stack actual = vantage.world.board.at(tile);
    const std::optional<MachineKind>& machine = vantage.world.content->rules_of(stack.object).machine;
    if (vantage.owns(stack.owner) ||
        (machine && machine->sweep_degrees > 0 && sees_beam(vantage.world, vantage.side.id, tile)))
        stack.state = actual.owner == stack.owner && actual.object == stack.object ? actual.state : 0;
    return stack;
}

/// In the grey of memory a wreck looks like any rock, so it is labelled.
void add_prize_mark(const PaintContext& context, Tile tile, Stack stack, Stage& stage) {
    const Content& content = *context.vantage.world.content;
    if (!has_prize_mark(context.vantage, tile)) return;
    Item best{};
    content.each_item([&](Item item) {
        if (content.rules_of(stack.object).yields[item] > 0) best = item;
    });
    Quad mark = quad_of(context.art[best], 0, centre_of(tile), Pose::upright);
    mark.nudge_y = -prize_mark_pixels;
    mark.tint.alpha = 190;
    mark.flags = Quad::unlit;
    stage.air().moving.push_back(mark);
}

void add_searchlight(const PaintContext& context, const ViewOptions& options, Tile tile, Stack stack,
                     Stage& stage) {
    const Vantage& vantage = context.vantage;
    if (!context.art[stack.object].body) return;
    // Memory holds no aim.
    const bool aim_is_known = vantage.owns(stack.owner) || vantage.sees(tile);
    const Machine* machine =
        aim_is_known ? vantage.world.entities.find<Machine>(vantage.world.first_with<Machine>(tile))
                     : nullptr;
    Quad quad = upright_quad(context, *context.art[stack.object].body, stack.object, tile, stack.state);
    if (machine && vantage.owns(machine->side) == vantage.owns(stack.owner) &&
        context.on_screen(machine->aim).x < 0)
        quad.flags = Quad::mirrored;
    stage.sprites().moving.push_back(quad);
    add_glow(context, options, tile, as_it_shines(vantage, tile), quad.flags, stage);
}

void add_flares(const PaintContext& context, const ViewOptions& options, Stage& stage) {
    const World& world = context.vantage.world;
    world.each_within<Flare>(stage.board_tiles(), [&](EntityId id, const Flare&) {
        if (!context.vantage.sees(id)) return;
        const glm::vec2 at = centre_of(world.place_of(id));
        if (options.style == Style::glyphs)
            return stage.glyphs().moving.push_back(
                {.at = at, .sprite = glyph_for(U'☼'), .flags = Quad::unlit});
        stage.sprites().moving.push_back(quad_of(context.art.flare,
                                                 options.motion ? std::size_t(world.clock.now.number / 3) : 0,
                                                 at, Pose::upright));
        stage.sprites().moving.back().flags = Quad::unlit | Quad::blooms;
    });
}

void add_sparks(const PaintContext& context, Stage& stage) {
    const World& world = context.vantage.world;
    world.each_within<Structure>(stage.board_tiles(), [&](EntityId id, const Structure& structure) {
        const std::int64_t frame = (world.clock.now - structure.hurt_at) / 2;
        if (frame >= std::ssize(context.art.spark.frames) || !context.vantage.sees(id)) return;
        stage.air().moving.push_back(
            quad_of(context.art.spark, std::size_t(frame), centre_of(world.place_of(id)), Pose::upright));
        stage.air().moving.back().flags = Quad::unlit;
    });
}

} // namespace

bool has_prize_mark(const Vantage& vantage, Tile tile) {
    const Content& content = *vantage.world.content;
    const KindId object = vantage.stack(tile).object;
    return content.is_wreck(object) ||
           (content.has_part(content.rules_of(object).yields) &&
            (content.rules_of(vantage.stack(tile).ground).roofed ? shows_roof(vantage, tile)
                                                                 : !vantage.sees(tile)));
}

void paint_props(const PaintContext& context, const ViewOptions& options, float tick_fraction, Stage& stage) {
    if (stage.distant) return;
    const bool as_glyphs = options.style == Style::glyphs;
    add_piles(context, as_glyphs, stage);
    add_sites(context, as_glyphs, stage);
    add_flares(context, options, stage);
    if (as_glyphs) return;

    add_sparks(context, stage);

    const bool lively = options.motion && stage.scene.camera.zoom >= smallest_details;
    const QuietLife life(context, tick_fraction, stage);
    for (const Tile tile : stage.board_tiles()) {
        if (!context.vantage.knows(tile)) continue;
        const Stack stack = context.vantage.stack(tile);
        const bool seen = context.vantage.sees(tile);
        if (lively && seen) life.add(tile, stack);
        if (shows_roof(context.vantage, tile)) {
            add_roof(context, tile, stage);
            add_prize_mark(context, tile, stack, stage);
            continue;
        }
        if (stack.object == KindId::none) continue;
        if (const std::optional<Quad> quad = indoor_quad(context, tile))
            stage.sprites().moving.push_back(*quad);
        add_prize_mark(context, tile, stack, stage);
        if (is_aimed(context, stack.object)) {
            add_searchlight(context, options, tile, stack, stage);
        } else if (seen || gives_light(context, stack)) {
            add_glow(context, options, tile, as_it_shines(context.vantage, tile), 0, stage);
        }
    }
}

} // namespace colony
