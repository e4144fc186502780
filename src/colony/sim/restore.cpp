#include "colony/sim/restore.hpp"

#include "colony/sim/consistency.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"

namespace colony {
namespace {

void restore_machines(World& world) {
    world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (machine.switched_on) ++world.side(machine.side).power.installed[std::size_t(machine.kind)];
        refresh_lamp(world, id);
    });
}

void restore_memory(World& world, Side& side) {
    const Grid<Stack>& memory = side.map.memory;
    if (side.faction && side.map.exists()) side.intelligence.light = LampLight(memory.size());
    for (const Tile tile : memory.tiles()) {
        // An empty stack is a tile never seen, which would pass for open ground.
        if (memory[tile] != Stack{}) index_memory(world, side, tile, {});
    }
}

} // namespace

void restore(World& world) {
    if (!world.entities.reindex()) throw Error("its entities and their components do not match");
    require_consistent(world);
    world.entities.each<Place>(
        [&](EntityId id, const Place& place) { world.board.entities.add(id, place.at); });
    index_board(world);
    update_sky(world);
    restore_machines(world);
    for (Side& side : world.sides) restore_memory(world, side);
    refresh_caches(world);
}

} // namespace colony
