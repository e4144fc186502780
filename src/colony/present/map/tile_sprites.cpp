#include "colony/present/map/chunk_picture.hpp"

#include "colony/present/art/own_art.hpp"
#include "gloam/core/random.hpp"

namespace colony {
namespace {

/// North-east, south-east, south-west, north-west: corner i lies between sides i and i + 1.
constexpr std::array<Tile, 4> corners{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

unsigned mask_of(const std::array<Tile, 4>& offsets, auto&& holds) {
    unsigned mask = 0;
    for (std::size_t i = 0; i < offsets.size(); ++i) mask |= holds(offsets[i]) ? 1U << i : 0;
    return mask;
}

void add_fringe(const SpriteSet* edge, const SpriteSet* corner, Tile tile, auto&& spreads_from,
                std::vector<Quad>& decals) {
    const unsigned edges = mask_of(sides, spreads_from);
    const unsigned lone_corners = mask_of(corners, spreads_from) & ~(edges | edges >> 1 | edges << 3);
    if (edge && edges != 0) decals.push_back(quad_of(*edge, edges, centre_of(tile), Pose::flat));
    if (corner && lone_corners != 0)
        decals.push_back(quad_of(*corner, lone_corners, centre_of(tile), Pose::flat));
}

/// Higher ground spreads over the edge of lower ground, which rounds off the tiles of both.
void add_fringes(const PaintContext& context, Tile tile, KindId own, std::vector<Quad>& decals) {
    const auto ground_at = [&](Tile offset) { return context.vantage.stack(tile + offset).ground; };
    const auto overlap_at = [&](Tile offset) { return context.kind(ground_at(offset)).overlap; };
    for (int done = context.kind(own).overlap;;) {
        KindId next = KindId::none;
        for (const Tile offset : neighbours) {
            const bool sooner = next == KindId::none || overlap_at(offset) < context.kind(next).overlap;
            if (overlap_at(offset) > done && sooner) next = ground_at(offset);
        }
        if (next == KindId::none) return;
        const int overlap = context.kind(next).overlap;
        const auto spreads_from = [&](Tile offset) { return overlap_at(offset) >= overlap; };
        if (done == context.kind(own).overlap) {
            const KindArt& art = context.art[own];
            context.modelled&& art.bank_edge
                ? add_fringe(art.bank_edge, art.bank_corner, tile, spreads_from, decals)
                : add_fringe(art.rim_edge, art.rim_corner, tile, spreads_from, decals);
        }
        add_fringe(context.art[next].edge, context.art[next].corner, tile, spreads_from, decals);
        done = overlap;
    }
}

std::size_t joins_of(const PaintContext& context, Tile tile, KindId id) {
    const bool block = context.kind(id).shape == Shape::block;
    return mask_of(sides, [&](Tile side) {
        const Stack beside = context.vantage.stack(tile + side);
        if (beside.feature == id || beside.object == id) return true;
        return block && (!context.vantage.knows(tile + side) || context.kind(beside.object).opens);
    });
}

void add_door(const PaintContext& context, Tile tile, KindId id, std::uint8_t state, ChunkPicture& picture) {
    const auto is_wall = [&](Tile side) {
        return context.kind(context.vantage.stack(tile + side).object).blocks_sight;
    };
    const std::size_t frame =
        !is_wall({1, 0}) && !is_wall({-1, 0}) && (is_wall({0, 1}) || is_wall({0, -1})) ? 1 : 0;
    if (state != 0)
        picture.decals.push_back(quad_of(*context.art[id].open, frame, centre_of(tile), Pose::flat));
    if (const Model* model = model_of(context, id))
        return model->add(frame + (state == 0 ? 0 : 2), tile, 0, picture.walls);
    if (state != 0) return;
    add_block(context, tile, id, frame, picture.walls);
    // Its top must be found in a dark wall.
    Box faces = picture.walls.back();
    faces.faces -= Box::top;
    picture.walls.back().faces = Box::top;
    picture.walls.back().flags = Quad::stands_out;
    picture.walls.push_back(faces);
}

bool has_states(const PaintContext& context, KindId id) {
    return context.kind(id).opens || context.vantage.world.content->rules_of(id).machine;
}

void add_shadow(const PaintContext& context, const KindArt& art, const Quad& caster, ChunkPicture& picture) {
    if (!art.shadow) return;
    if (context.modelled && art.round_shadow)
        return picture.shadows.push_back(quad_of(*art.round_shadow, 1, caster.at, Pose::flat));
    Quad shadow = quad_of(*art.shadow, 1, caster.at, Pose::flat);
    shadow.nudge_x = caster.nudge_x;
    shadow.nudge_y = std::int8_t(caster.nudge_y + (context.from_above() ? 2 : 0));
    picture.shadows.push_back(shadow);
}

/// Adds only what the map's own art does not show.
void paint_over_mural(const PaintContext& context, const Mural& mural, Tile tile, ChunkPicture& picture) {
    const World& world = context.vantage.world;
    const Stack stack = context.vantage.stack(tile);
    const Pictured pictured = world.origin.art.pictured[tile];
    picture.ground[index_in_chunk(tile)] = {.sprite = {},
                                            .paper = mural.covers(tile) ? mural.background : Rgb{}};
    if (context.modelled) add_raised_art(context, tile, picture.raised_art);
    const bool covered = art_is_outdated(world, tile, stack) && !pictured.lifts_off;
    if (covered) add_thing(context, tile, stack.ground, 0, picture);
    if (stack.feature != KindId::none && (covered || stack.feature != pictured.feature))
        add_thing(context, tile, stack.feature, 0, picture);
    if (stack.object != KindId::none && !art_shows_object(world, tile, stack))
        add_thing(context, tile, stack.object, stack.state, picture);
}

} // namespace

std::size_t frame_of(const PaintContext& context, KindId id, Tile tile, std::uint8_t state) {
    return has_states(context, id) ? state : tile_noise(tile, std::uint64_t(id)) >> 8;
}

void add_thing(const PaintContext& context, Tile tile, KindId id, std::uint8_t state, ChunkPicture& picture) {
    const TileKind& kind = context.kind(id);
    const KindArt& art = context.art[id];
    if (!art.body) return add_glyph(context, id, tile, art.glyph, kind.ink, picture);

    if (kind.opens && art.side && art.open) return add_door(context, tile, id, state, picture);
    const std::size_t frame = kind.joins ? joins_of(context, tile, id) : frame_of(context, id, tile, state);
    if (kind.shape == Shape::block) return add_block(context, tile, id, frame, picture.walls);
    const Model* model = model_of(context, id);
    // A bridge has railings only where nobody can step off it.
    const auto is_way_off = [&](Tile side) { return surface_of(context, tile + side) != Surface::water; };
    if (model) model->add(kind.spans ? mask_of(sides, is_way_off) : frame, tile, 0, picture.walls);
    // What is walked on stays part of the ground, so that cones lie on it.
    if (kind.shape == Shape::flat && (!model || kind.spans))
        picture.decals.push_back(quad_of(*art.body, frame, centre_of(tile), Pose::flat));
    if (kind.shape == Shape::flat) return;

    const Quad quad = upright_quad(context, *art.body, id, tile, state);
    if (!model && !is_aimed(context, id)) picture.sprites.push_back(quad);
    add_shadow(context, art, quad, picture);
}

Quad upright_quad(const PaintContext& context, const SpriteSet& set, KindId id, Tile tile,
                  std::uint8_t state) {
    Quad quad = quad_of(set, frame_of(context, id, tile, state), centre_of(tile), Pose::upright);
    if (has_states(context, id)) return quad;
    // Wild things stand a little off the grid.
    const std::uint32_t noise = tile_noise(tile, std::uint64_t(id));
    if (context.modelled) {
        quad.at += (glm::vec2(noise & 3, noise >> 2 & 3) - 1.5F) / 16.F;
    } else {
        quad.nudge_x = std::int8_t(int(noise & 3) - 2);
        quad.nudge_y = std::int8_t(-int(noise >> 2 & 3));
    }
    if (context.vantage.world.content->rules_of(id).cover) quad.flags = Quad::sways;
    return quad;
}

bool is_indoors(const PaintContext& context, Stack stack) {
    return context.vantage.world.content->rules_of(stack.ground).roofed &&
           context.kind(stack.object).shape == Shape::upright && !context.kind(stack.object).opens &&
           !is_aimed(context, stack.object);
}

bool is_aimed(const PaintContext& context, KindId id) {
    const std::optional<MachineKind>& machine = context.vantage.world.content->rules_of(id).machine;
    return machine && machine->beam_degrees > 0;
}

void paint_sprites(const PaintContext& context, Tile tile, ChunkPicture& picture) {
    if (context.modelled) add_underside(context, tile, picture.walls);
    if (const Mural* mural = mural_for(context.vantage.world, context.camera.projection))
        return paint_over_mural(context, *mural, tile, picture);
    const Stack stack = context.vantage.stack(tile);
    if (const SpriteSet* ground = context.art[stack.ground].body) {
        picture.ground[index_in_chunk(tile)] = {ground->frame(tile_noise(tile))};
        add_fringes(context, tile, stack.ground, picture.decals);
    } else {
        add_thing(context, tile, stack.ground, 0, picture);
    }
    if (stack.feature != KindId::none) add_thing(context, tile, stack.feature, 0, picture);
    if (stack.object != KindId::none && (!is_indoors(context, stack) || model_of(context, stack.object)))
        add_thing(context, tile, stack.object, stack.state, picture);
}

} // namespace colony
