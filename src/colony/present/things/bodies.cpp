#include "colony/present/things/bodies.hpp"

#include "colony/present/things/figures.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

/// One of the crew is carried on the back.
void add_rider(const PaintContext& context, std::size_t looks, glm::vec2 at, Direction facing, Stage& stage) {
    const Tile ahead = context.on_screen(facing);
    const SpriteSet& set =
        *context.art[context.vantage.world.content->settlers.species].bodies[ahead.x != 0  ? 1
                                                                             : ahead.y < 0 ? 2
                                                                                           : 0];
    const Tile back = step_of(turned(facing, 4));
    Quad quad = quad_of(set, looks * walk_frames, at + 0.3F * glm::vec2(back.x, back.y), Pose::upright);
    quad.nudge_x = std::int8_t(ahead.x == 0 ? 4 : 0);
    quad.nudge_y = -8;
    quad.flags = std::uint8_t(Quad::stands_out | (ahead.x < 0 ? Quad::mirrored : 0));
    stage.creatures().moving.push_back(quad);
}

void add_body(const PaintContext& context, const ViewOptions& options, const Body& body, glm::vec2 at,
              Stage& stage) {
    const World& world = context.vantage.world;
    const bool is_settler = body.species == world.content->settlers.species;
    if (options.style == Style::glyphs) {
        const Rgb colour = body.can_join(context.vantage.side.id) ? white : threat_colour(options);
        return stage.glyphs().moving.push_back(
            {.at = at, .sprite = glyph_for(U'%'), .tint = {colour}, .flags = Quad::unlit});
    }
    const std::size_t looks = body.settler ? body.settler->number : context.vantage.side.settlers_arrived;
    if (const Gaze* gaze = is_settler ? world.entities.find<Gaze>(body.carrier) : nullptr)
        return add_rider(context, looks, at, gaze->facing, stage);
    Quad quad = is_settler ? quad_of(context.art.settler_asleep, looks, at, Pose::upright)
                           : quad_of(*context.art[body.species].down, 0, at, Pose::upright);
    // Over a shoulder.
    if (body.carrier) quad.nudge_y = -11;
    quad.flags = Quad::stands_out;
    stage.creatures().moving.push_back(quad);
}

void add_ghosts(const PaintContext& context, const ViewOptions& options, Stage& stage) {
    const World& world = context.vantage.world;
    const std::optional<Species> species = world.content->raider_that(Trait::patrols);
    if (context.vantage.reveal || context.vantage.side.faction || !species) return;
    for (const Watcher& watcher : context.vantage.side.intelligence.watchers) {
        const std::int64_t age = world.clock.now - watcher.when;
        if (age <= 0) continue;
        const Tile ahead = context.on_screen(watcher.facing);
        const bool as_glyph = options.style == Style::glyphs;
        Quad ghost = as_glyph ? Quad{.at = centre_of(watcher.at), .sprite = glyph_for(U'?')}
                              : quad_of(*context.art[*species].bodies[ahead.x != 0  ? 1
                                                                      : ahead.y < 0 ? 2
                                                                                    : 0],
                                        0, centre_of(watcher.at), Pose::upright);
        const std::int64_t lasts = std::max<std::int64_t>(age, world.tuning().senses.remembers_ticks);
        ghost.tint = {mixed(threat_colour(options), white, 1, 2), std::uint8_t(130 - 80 * age / lasts)};
        ghost.flags = std::uint8_t(Quad::unlit | (ahead.x < 0 && !as_glyph ? Quad::mirrored : 0));
        (as_glyph ? stage.glyphs() : stage.air()).moving.push_back(ghost);
    }
}

} // namespace

void paint_bodies(const PaintContext& context, const ViewOptions& options, float tick_fraction,
                  Stage& stage) {
    if (stage.distant) return;
    const World& world = context.vantage.world;
    world.each_within<Body>(stage.board_tiles(), [&](EntityId id, const Body& body) {
        const bool is_hidden =
            body.carrier && world.rules_at(world.place_of(id)).piece == Piece::hiding_place;
        if (context.vantage.sees(id) && !is_hidden)
            add_body(
                context, options, body,
                drawn_place(world, world.entities.alive(body.carrier) ? body.carrier : id, tick_fraction),
                stage);
    });
    add_ghosts(context, options, stage);
}

} // namespace colony
