#include "colony/sim/economy/objects.hpp"

#include "colony/sim/economy/machines.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {

EntityId bring_to_life(World& world, Tile at) {
    const KindRules& rules = world.rules_at(at);
    const bool is_bed = rules.serves == Need::sleep;
    const SideId owner = owner_of(world, world.board.at(at));
    const bool breakable = rules.health > 0 && owner != SideId::none;
    if (!rules.machine && !rules.spawner && !is_bed && !breakable) return {};

    const EntityId id = create_at(world, at);
    if (is_bed) world.entities.add(id, Bed{});
    if (breakable) world.entities.add(id, Structure{owner, rules.health});
    if (rules.spawner) world.entities.add(id, Spawner{});
    if (rules.machine) install_machine(world, id);
    return id;
}

EntityId place_object(World& world, Tile at, KindId kind, SideId owner) {
    change_tile(world, at, {world.board.ground[at], world.board.features[at], kind, 0, owner});
    return bring_to_life(world, at);
}

void remove_object(World& world, Tile at, KindId leaves) {
    if (const EntityId machine = world.first_with<Machine>(at)) uninstall_machine(world, machine);
    for (const EntityId id : {world.first_with<Machine>(at), world.first_with<Bed>(at),
                              world.first_with<Structure>(at), world.first_with<Spawner>(at)}) {
        destroy(world, id);
    }
    const KindId feature = world.board.features[at];
    change_tile(world, at, {world.board.ground[at], feature == KindId::none ? leaves : feature});
    refresh_source(world, at);
}

void drop_items(World& world, Tile at, const Items& items) {
    if (!items.any()) return;
    const EntityId pile = world.first_with<Pile>(at);
    (pile ? world.entities.get<Pile>(pile) : world.entities.add(create_at(world, at), Pile{})).items += items;
}

} // namespace colony
