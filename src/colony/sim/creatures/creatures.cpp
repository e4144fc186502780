#include "colony/sim/creatures/creatures.hpp"

#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

void bury(World& world, EntityId id) {
    const Tile at = world.place_of(id);
    const Creature creature = world.entities.get<Creature>(id);
    Side& side = world.side(creature.side);
    Items dropped = world.kind_of(id).drops;
    side.stores.found += dropped;
    if (Settler* settler = world.entities.find<Settler>(id)) {
        side.journal.record({world.clock.now, EventKind::settler_died, at, int(settler->number)});
        emote(world, id, Feeling::dying);
        dropped += settler->carried.take_all();
        set_torch(world, id, false);
    }
    for (Side& colony : world.colonies()) {
        if (colony.sees_enemy(creature) || creature.hurt_by == colony.id)
            colony.journal.record({world.clock.now, EventKind::enemy_killed, at, int(creature.species)});
    }
    drop_items(world, at, dropped);
    if (side.control.settler == id) side.control = {};
    destroy(world, id);
    refresh_door(world, at);
}

bool is_healing(const World& world, Tick hurt_at) {
    return world.clock.now - hurt_at >
           std::int64_t{world.tuning().combat.heals_after_minutes} * ticks_per_minute;
}

void mend_structures(World& world) {
    world.entities.each<Structure>([&](EntityId id, Structure& structure) {
        if (is_healing(world, structure.hurt_at))
            structure.health = std::min(structure.health + 1, world.rules_at(world.place_of(id)).health);
    });
}

} // namespace

EntityId add_creature(World& world, SideId side, Species species, Tile at, Direction facing) {
    const Creature creature{species, side, world.content->rules_of(species).health};
    const EntityId id = create_at(world, at);
    world.entities.add(id, creature);
    world.entities.add(id, Walker{});
    world.entities.add(id, Gaze{facing, facing});
    world.entities.add(id, Eyes{{.radius = world.content->settlers.sight_radius}, side});
    world.entities.add(id, Awareness{});
    refresh_door(world, at);
    return id;
}

EntityId add_raider(World& world, Species species, Tile at, Direction facing) {
    const SideId side = world.side_of_faction(*world.content->rules_of(species).faction);
    found_faction_map(world, side);
    const EntityId id = add_creature(world, side, species, at, facing);
    world.entities.add(id, Raider{.post = at, .facing = facing});
    return id;
}

int skill_of(const World& world, EntityId id, Skill skill) {
    const Settler* settler = world.entities.find<Settler>(id);
    int level = 0;
    while (settler && level < best_skill &&
           settler->practice[std::size_t(skill)] >=
               world.tuning().skills.first_level_ticks * (level + 1) * (level + 1))
        ++level;
    return level;
}

void practise(World& world, EntityId id, Skill skill, int ticks) {
    Settler* settler = world.entities.find<Settler>(id);
    if (!settler) return;
    int& practice = settler->practice[std::size_t(skill)];
    practice = std::min(practice + ticks, world.tuning().skills.first_level_ticks * best_skill * best_skill);
}

void heal_and_bury(World& world) {
    const bool healing = world.clock.now.number % world.tuning().combat.ticks_to_heal_a_point == 0;
    if (healing) mend_structures(world);
    const std::span<Creature> creatures = world.entities.all<Creature>();
    // Backwards, because a death moves the last creature into the gap.
    for (std::size_t i = creatures.size(); i-- > 0;) {
        Creature& creature = creatures[i];
        if (creature.health <= 0) {
            bury(world, world.entities.owners<Creature>()[i]);
        } else if (healing && is_healing(world, creature.hurt_at)) {
            creature.health = std::min(creature.health + 1, world.content->rules_of(creature.species).health);
        }
    }
}

} // namespace colony
