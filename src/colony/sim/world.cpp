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
    BitGrid walkable(board.size());
    for (const Tile tile : board.tiles()) {
        if (blocks_sight(board.at(tile), kinds())) opacity.set(tile, true);
        if (footing_of(board.at(tile), kinds()) == Footing::walkable) walkable.set(tile, true);
    }
    passage = Passage(std::move(walkable));
    for (int eighth = 0; eighth < 8; ++eighth)
        cones.emplace_back(eighth * 45, content->settlers.cone_degrees);
    for (const KindId kind : content->camp.priorities) power.circuits.push_back({kind});
}

void change_tile(World& world, Tile at, Stack stack) {
    Board& board = world.board;
    if (board.at(at) == stack) return;
    world.board_changes.touch(Rect::around(at, 1));
    board.ground[at] = stack.ground;
    board.features[at] = stack.feature;
    board.objects[at] = stack.object;
    board.states[at] = stack.state;
    world.colony.fog.outdate(at);

    const bool walkable = footing_of(stack, world.kinds()) == Footing::walkable;
    if (world.passage.is_open(at) != walkable) world.passage.set_open(at, walkable);
    const bool opaque = blocks_sight(stack, world.kinds());
    if (world.opacity[at] == opaque) return;
    world.opacity.set(at, opaque);
    world.lamps.opacity_changed(at);
    world.opacity_changes.push_back(at);
}

void set_object_state(World& world, Tile at, std::uint8_t state) {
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
