#include "colony/present/figures.hpp"

#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

constexpr std::array<Rgb, 8> clothes{{{240, 154, 62},
                                      {104, 172, 228},
                                      {246, 213, 102},
                                      {190, 156, 240},
                                      {130, 200, 110},
                                      {244, 241, 230},
                                      {138, 208, 220},
                                      {224, 200, 146}}};
constexpr std::size_t walk_frames = 4;

std::size_t looks_of(const Settler& settler) {
    return settler.number % clothes.size();
}

/// One foot leads on one tile, and the other on the next.
std::size_t walk_frame(const Walker& walker, Tile at) {
    if (walker.stride_ticks == 0) return 0;
    const Tile from = walker.past_halfway() ? at - step_of(walker.heading) : at;
    const int along = step_of(walker.heading).x != 0 ? from.x : from.y;
    return std::size_t((along & 1) * 2 + (walker.past_halfway() ? 0 : 1));
}

Quad settler_sprite(const Easel& easel, EntityId id, const Settler& settler, glm::vec2 at) {
    const World& world = easel.vantage.world;
    if (settler.activity == Activity::sleeping) {
        return quad_of(easel.art.settler_asleep, looks_of(settler), at, Pose::upright);
    }
    // The isometric camera stands an eighth of a turn round.
    const int camera_turn = easel.projection == Projection::isometric ? -1 : 0;
    const Tile on_screen = step_of(turned(world.entities.get<Gaze>(id).facing, camera_turn));
    const SpriteSet& set = on_screen.x != 0  ? easel.art.settler_east
                           : on_screen.y < 0 ? easel.art.settler_north
                                             : easel.art.settler_south;
    const std::size_t frame = walk_frame(world.entities.get<Walker>(id), world.place_of(id));
    Quad quad = quad_of(set, looks_of(settler) * walk_frames + frame, at, Pose::upright);
    quad.nudge_y = -2;
    if (on_screen.x < 0) quad.flags = Quad::mirrored;
    return quad;
}

/// The colony always knows where its own are, so one who is out of everyone's sight still shows plainly.
void keep_legible(const Vantage& vantage, EntityId id, Quad& quad) {
    if (vantage.sees(vantage.world.place_of(id))) return;
    quad.flags |= Quad::unlit;
    quad.tint.rgb = multiplied(quad.tint.rgb, vantage.world.daylight.sky + Rgb{64, 64, 56});
}

void add_sprite_settler(const Easel& easel, EntityId id, const Settler& settler, glm::vec2 at, bool selected,
                        Stage& stage) {
    Quad body = settler_sprite(easel, id, settler, at);
    keep_legible(easel.vantage, id, body);
    stage.sprites().moving.push_back(body);
    stage.shadows().moving.push_back(quad_of(easel.art.shadow, 0, at, Pose::flat));
    if (!selected) return;
    // Drawn again over everything, the settler shows through whatever stands in front.
    body.tint.alpha = 150;
    stage.see_through().moving.push_back(body);
}

void add_glyph_settler(const Easel& easel, const Settler& settler, glm::vec2 at, Stage& stage) {
    std::vector<Quad>& quads = stage.glyphs().moving;
    if (easel.projection == Projection::top_down) {
        quads.push_back({.at = at, .sprite = glyph_for(U'█'), .tint = {{40, 40, 56}, 215}});
    }
    const bool asleep = settler.activity == Activity::sleeping;
    quads.push_back({.at = at,
                     .sprite = glyph_for(U'@'),
                     .tint = {scaled(colour_of(settler), asleep ? 3 : 5, 5)},
                     .flags = Quad::unlit});
}

void add_glows(const Easel& easel, Stage& stage) {
    const Vantage& vantage = easel.vantage;
    vantage.each_within<Machine>(stage.board_tiles(), [&](EntityId id, const Machine& machine) {
        const Tile tile = vantage.world.place_of(id);
        const SpriteSet* glow = easel.art[machine.kind].glow;
        if (!glow || !vantage.sees(tile)) return;
        stage.sprites().moving.push_back(
            quad_of(*glow, vantage.stack(tile).state, centre_of(tile), Pose::upright));
        stage.sprites().moving.back().flags = Quad::unlit;
    });
}

} // namespace

Rgb colour_of(const Settler& settler) {
    return clothes[looks_of(settler)];
}

void paint_figures(const Easel& easel, const ViewOptions& options, float tick_fraction, Stage& stage) {
    for (Layer& layer : stage.scene.layers) {
        if (auto* quads = std::get_if<QuadLayer>(&layer)) quads->moving.clear();
    }
    if (options.style == Style::blank) return;
    if (options.style == Style::sprites && !stage.distant) add_glows(easel, stage);

    easel.vantage.each_within<Settler>(stage.board_tiles(), [&](EntityId id, const Settler& settler) {
        const glm::vec2 at = drawn_place(easel.vantage.world, id, tick_fraction);
        if (stage.distant) {
            stage.glyphs().moving.push_back({.at = at / float(stage.stride),
                                             .sprite = glyph_for(U'█'),
                                             .tint = {colour_of(settler)},
                                             .flags = Quad::unlit});
        } else if (options.style == Style::glyphs) {
            add_glyph_settler(easel, settler, at, stage);
        } else {
            add_sprite_settler(easel, id, settler, at, id == options.selected, stage);
        }
    });
}

} // namespace colony
