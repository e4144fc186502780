#include "colony/sim/world.hpp"

#include "gloam/core/hash.hpp"

namespace colony {

World::World(std::shared_ptr<const Content> rules, Board land)
    : content(std::move(rules)),
      board(std::move(land)),
      colony(board.size()),
      home{board.size().width / 2, board.size().height / 2},
      opacity(board.size()),
      lamps(board.size()),
      food_flow(board.size()),
      water_flow(board.size()),
      board_changes(board.size()) {
    index_board(*this);
    for (int eighth = 0; eighth < 8; ++eighth)
        cones.emplace_back(degrees_of(Direction(eighth)), content->settlers.cone_degrees, 1);
    for (const KindId kind : content->camp.priorities) power.circuits.push_back({kind});
}

void index_board(World& world) {
    BitGrid walkable(world.board.size());
    for (const Tile tile : world.board.tiles()) {
        const Stack stack = world.board.at(tile);
        if (blocks_sight(stack, world.kinds())) world.opacity.set(tile, true);
        if (footing_of(stack, world.kinds()) == Footing::walkable) walkable.set(tile, true);
    }
    world.passage = Passage(std::move(walkable));
    world.board.landform = Landform(world.board, world.kinds());
}

EntityId create_at(World& world, Tile at) {
    const EntityId id = world.entities.create();
    world.entities.add(id, Place{at});
    world.board.entities.add(id, at);
    return id;
}

void destroy(World& world, EntityId id) {
    if (!world.entities.alive(id)) return;
    if (const Eyes* eyes = world.entities.find<Eyes>(id)) world.map_of(eyes->team).fog.hide(eyes->view);
    world.board.entities.remove(id, world.place_of(id));
    world.entities.destroy(id);
}

void emote(World& world, EntityId id, Feeling feeling) {
    world.bus.post(id, Emote{feeling, world.place_of(id)}, Emote::lasts_ticks);
}

void change_tile(World& world, Tile at, Stack stack) {
    Board& board = world.board;
    if (board.at(at) == stack) return;
    world.board_changes.touch(Rect::around(at, 1));
    board.ground[at] = stack.ground;
    board.features[at] = stack.feature;
    board.objects[at] = stack.object;
    board.states[at] = stack.state;
    board.built.set(at, stack.built);
    world.colony.fog.outdate(at);
    if (world.raiders.exists()) world.raiders.fog.outdate(at);

    const bool walkable = footing_of(stack, world.kinds()) == Footing::walkable;
    if (world.passage.is_open(at) != walkable) world.passage.set_open(at, walkable);
    const bool opaque = blocks_sight(stack, world.kinds());
    if (world.opacity[at] == opaque) return;
    world.opacity.set(at, opaque);
    world.lamps.opacity_changed(at);
    world.opacity_changes.push_back(at);
}

void set_object_state(World& world, Tile at, std::uint8_t state) {
    if (world.board.states[at] == state) return;
    Stack stack = world.board.at(at);
    stack.state = state;
    change_tile(world, at, stack);
}

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add(world);
    return hasher.result();
}

} // namespace colony
