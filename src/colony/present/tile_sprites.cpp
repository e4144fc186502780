#include "colony/present/chunk_picture.hpp"

#include "colony/present/own_art.hpp"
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
void add_fringes(const Easel& easel, Tile tile, KindId own, std::vector<Quad>& decals) {
    const auto ground_at = [&](Tile offset) { return easel.vantage.stack(tile + offset).ground; };
    const auto overlap_at = [&](Tile offset) { return easel.kind(ground_at(offset)).overlap; };
    for (int done = easel.kind(own).overlap;;) {
        KindId next = KindId::none;
        for (const Tile offset : neighbours) {
            const bool sooner = next == KindId::none || overlap_at(offset) < easel.kind(next).overlap;
            if (overlap_at(offset) > done && sooner) next = ground_at(offset);
        }
        if (next == KindId::none) return;
        const int overlap = easel.kind(next).overlap;
        const auto spreads_from = [&](Tile offset) { return overlap_at(offset) >= overlap; };
        if (done == easel.kind(own).overlap) {
            add_fringe(easel.art[own].rim_edge, easel.art[own].rim_corner, tile, spreads_from, decals);
        }
        add_fringe(easel.art[next].edge, easel.art[next].corner, tile, spreads_from, decals);
        done = overlap;
    }
}

std::size_t joins_of(const Easel& easel, Tile tile, KindId id) {
    const bool block = easel.kind(id).shape == Shape::block;
    return mask_of(sides, [&](Tile side) {
        const Stack beside = easel.vantage.stack(tile + side);
        if (beside.feature == id || beside.object == id) return true;
        return block && (!easel.vantage.knows(tile + side) || easel.kind(beside.object).opens);
    });
}

/// A shut door is one too, if it has the art for it.
bool stands_as_block(const Easel& easel, KindId id, std::uint8_t state) {
    return easel.kind(id).shape == Shape::block || (easel.kind(id).opens && state == 0 && easel.art[id].side);
}

/// The faces come last, since from above the south one covers the front of the top.
void add_block(const Easel& easel, Tile tile, KindId id, std::size_t frame, std::vector<Quad>& quads) {
    const KindArt& art = easel.art[id];
    quads.push_back(quad_of(art.top ? *art.top : *art.body, frame, centre_of(tile), Pose::block_top));
    for (const auto& [side, pose] :
         {std::pair{Tile{0, 1}, Pose::block_south}, {Tile{1, 0}, Pose::block_east}}) {
        const Stack beside = easel.vantage.stack(tile + side);
        const bool edge_on = pose == Pose::block_east && easel.projection == Projection::top_down;
        if (edge_on || stands_as_block(easel, beside.object, beside.state)) continue;
        quads.push_back(quad_of(art.side ? *art.side : *art.body, 0, centre_of(tile), pose));
    }
}

void add_door(const Easel& easel, Tile tile, KindId id, std::uint8_t state, ChunkPicture& picture) {
    const auto is_wall = [&](Tile side) {
        return easel.kind(easel.vantage.stack(tile + side).object).blocks_sight;
    };
    const std::size_t frame =
        !is_wall({1, 0}) && !is_wall({-1, 0}) && (is_wall({0, 1}) || is_wall({0, -1})) ? 1 : 0;
    if (state != 0)
        return picture.decals.push_back(quad_of(*easel.art[id].open, frame, centre_of(tile), Pose::flat));
    const std::size_t top = picture.walls.size();
    add_block(easel, tile, id, frame, picture.walls);
    // It must be found in a dark wall.
    picture.walls[top].flags = Quad::stands_out;
}

bool has_states(const Easel& easel, KindId id) {
    return easel.kind(id).opens || easel.vantage.world.content->rules_of(id).machine;
}

std::size_t frame_of(const Easel& easel, KindId id, Tile tile, std::uint8_t state) {
    return has_states(easel, id) ? state : tile_noise(tile, std::uint64_t(id)) >> 8;
}

void add_thing(const Easel& easel, Tile tile, KindId id, std::uint8_t state, ChunkPicture& picture) {
    const TileKind& kind = easel.kind(id);
    const KindArt& art = easel.art[id];
    if (!art.body) return add_glyph_quads(easel, id, tile, picture.glyphs);

    if (kind.opens && art.side && art.open) return add_door(easel, tile, id, state, picture);
    const std::size_t frame = kind.joins ? joins_of(easel, tile, id) : frame_of(easel, id, tile, state);
    if (kind.shape == Shape::block) return add_block(easel, tile, id, frame, picture.walls);
    if (kind.shape == Shape::flat)
        return picture.decals.push_back(quad_of(*art.body, frame, centre_of(tile), Pose::flat));

    const Quad quad = upright_quad(easel, *art.body, id, tile, state);
    if (!is_aimed(easel, id)) picture.sprites.push_back(quad);
    if (!art.shadow) return;
    Quad shadow = quad_of(*art.shadow, 1, centre_of(tile), Pose::flat);
    shadow.nudge_x = quad.nudge_x;
    shadow.nudge_y = std::int8_t(quad.nudge_y + (easel.projection == Projection::top_down ? 2 : 0));
    picture.shadows.push_back(shadow);
}

/// Adds only what the map's own art does not show.
void paint_over_mural(const Easel& easel, const Mural& mural, Tile tile, ChunkPicture& picture) {
    const World& world = easel.vantage.world;
    const Stack stack = easel.vantage.stack(tile);
    const Pictured pictured = world.art.pictured[tile];
    picture.ground[index_in_chunk(tile)] = {.sprite = {},
                                            .paper = mural.covers(tile) ? mural.background : Rgb{}};
    const bool covered = art_is_outdated(world, tile, stack) && !pictured.lifts_off;
    if (covered) add_thing(easel, tile, stack.ground, 0, picture);
    if (stack.feature != KindId::none && (covered || stack.feature != pictured.feature))
        add_thing(easel, tile, stack.feature, 0, picture);
    if (stack.object != KindId::none && !art_shows_object(world, tile, stack))
        add_thing(easel, tile, stack.object, stack.state, picture);
}

} // namespace

Quad upright_quad(const Easel& easel, const SpriteSet& set, KindId id, Tile tile, std::uint8_t state) {
    Quad quad = quad_of(set, frame_of(easel, id, tile, state), centre_of(tile), Pose::upright);
    if (has_states(easel, id)) return quad;
    // Wild things stand a little off the grid.
    const std::uint32_t noise = tile_noise(tile, std::uint64_t(id));
    quad.nudge_x = std::int8_t(int(noise & 3) - 2);
    quad.nudge_y = std::int8_t(-int(noise >> 2 & 3));
    if (easel.vantage.world.content->rules_of(id).cover) quad.flags = Quad::sways;
    return quad;
}

bool is_aimed(const Easel& easel, KindId id) {
    const std::optional<MachineKind>& machine = easel.vantage.world.content->rules_of(id).machine;
    return machine && machine->beam_degrees > 0;
}

void paint_sprites(const Easel& easel, Tile tile, ChunkPicture& picture) {
    if (const Mural* mural = mural_for(easel.vantage.world, easel.projection))
        return paint_over_mural(easel, *mural, tile, picture);
    const Stack stack = easel.vantage.stack(tile);
    if (const SpriteSet* ground = easel.art[stack.ground].body) {
        picture.ground[index_in_chunk(tile)] = {ground->frame(tile_noise(tile))};
        add_fringes(easel, tile, stack.ground, picture.decals);
    } else {
        add_glyph_quads(easel, stack.ground, tile, picture.glyphs);
    }
    if (stack.feature != KindId::none) add_thing(easel, tile, stack.feature, 0, picture);
    if (stack.object != KindId::none) add_thing(easel, tile, stack.object, stack.state, picture);
}

} // namespace colony
