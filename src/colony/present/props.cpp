#include "colony/present/props.hpp"

#include "colony/present/quiet_life.hpp"
#include "gloam/core/random.hpp"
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

/// Returns whether the kind has any depth to show.
bool add_ghost_boxes(const Easel& easel, KindId kind, Tile tile, std::vector<Box>& boxes) {
    const std::size_t first = boxes.size();
    if (const Model* model = model_of(easel, kind)) {
        model->add(0, tile, 0, boxes);
    } else if (easel.modelled && stands_as_block(easel, kind, 0)) {
        add_block(easel, tile, kind, 0, boxes);
    }
    for (Box& box : std::span(boxes).subspan(first)) {
        box.tint = {blueprint, 90};
        box.flags = Quad::unlit;
    }
    return boxes.size() > first;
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
        // The layer of creatures is drawn late, so the scenery shows through.
        if (add_ghost_boxes(easel, site.kind, world.place_of(id), stage.creatures().moving_boxes)) return;
        Quad ghost = quad_of(*art.body, 0, at, Pose::upright);
        ghost.tint = {blueprint, 120};
        ghost.flags = Quad::unlit;
        stage.air().moving.push_back(ghost);
    });
}

bool gives_light(const Easel& easel, Stack stack) {
    const std::optional<MachineKind>& machine = easel.vantage.world.content->rules_of(stack.object).machine;
    return machine && machine->light != Rgb{};
}

/// What shines of a thing, and its flame, are drawn wherever its light is: in sight or in memory.
void add_glow(const Easel& easel, const ViewOptions& options, Tile tile, Stack stack, std::uint8_t flags,
              Stage& stage) {
    const KindArt& art = easel.art[stack.object];
    if (const Model* model = model_of(easel, stack.object))
        return model->add_glow(frame_of(easel, stack.object, tile, stack.state), tile,
                               stage.walls().moving_boxes);
    if (!art.glow) return;
    Quad glow = upright_quad(easel, *art.glow, stack.object, tile, stack.state);
    if (art.flame && stack.state != 0) {
        const auto beat = std::size_t(options.motion ? easel.vantage.world.clock.now.number / 2 : 0);
        glow = quad_of(*art.flame, beat + tile_noise(tile), glow.at, Pose::upright);
    }
    glow.flags = flags | Quad::unlit;
    if (gives_light(easel, stack) && stack.state != 0) glow.flags |= Quad::blooms;
    stage.sprites().moving.push_back(glow);
}

/// The colony knows whether its own machines run, without anyone looking at them.
Stack as_it_shines(const Vantage& vantage, Tile tile) {
    Stack stack = vantage.stack(tile);
    const Stack actual = vantage.world.board.at(tile);
    if (stack.built) stack.state = actual.built && actual.object == stack.object ? actual.state : 0;
    return stack;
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

void add_searchlights(const Easel& easel, const ViewOptions& options, Stage& stage) {
    const World& world = easel.vantage.world;
    world.each_within<Machine>(stage.board_tiles(), [&](EntityId id, const Machine& machine) {
        if (!is_aimed(easel, machine.kind) || !easel.art[machine.kind].body) return;
        const Tile tile = world.place_of(id);
        const Stack stack = easel.vantage.stack(tile);
        if (stack.object != machine.kind) return;
        Quad quad = upright_quad(easel, *easel.art[machine.kind].body, machine.kind, tile, stack.state);
        if (easel.on_screen(machine.aim).x < 0) quad.flags = Quad::mirrored;
        stage.sprites().moving.push_back(quad);
        add_glow(easel, options, tile, as_it_shines(easel.vantage, tile), quad.flags, stage);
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
    add_searchlights(easel, options, stage);
    add_sparks(easel, stage);

    const bool lively = options.motion && stage.scene.camera.zoom >= smallest_details;
    const QuietLife life(easel, tick_fraction, stage);
    for (const Tile tile : stage.board_tiles()) {
        if (!easel.vantage.knows(tile)) continue;
        const Stack stack = easel.vantage.stack(tile);
        const bool seen = easel.vantage.sees(tile);
        if (lively && seen) life.add(tile, stack);
        if (stack.object == KindId::none) continue;
        if (!seen) add_prize_mark(easel, tile, stack, stage);
        if ((seen || gives_light(easel, stack)) && !is_aimed(easel, stack.object))
            add_glow(easel, options, tile, as_it_shines(easel.vantage, tile), 0, stage);
    }
}

} // namespace colony
