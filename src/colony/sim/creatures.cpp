#include "colony/sim/creatures.hpp"

#include "colony/sim/knowledge.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/objects.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

constexpr int first_level_ticks = 150;
constexpr int ticks_to_heal_a_point = 20;

void bury(World& world, EntityId id) {
    const Tile at = world.place_of(id);
    if (Settler* settler = world.entities.find<Settler>(id)) {
        world.story.record({world.clock.now, Happening::settler_died, at, int(settler->number)});
        emote(world, id, Feeling::dying);
        drop_items(world, at, settler->carried.take_all());
        set_torch(world, id, false);
    } else {
        world.story.record(
            {world.clock.now, Happening::raider_killed, at, int(world.entities.get<Creature>(id).species)});
    }
    if (world.control.settler == id) world.control = {};
    destroy(world, id);
    refresh_door(world, at);
}

void mend_structures(World& world) {
    world.entities.each<Structure>([&](EntityId id, Structure& structure) {
        if (world.clock.now - structure.hurt_at > ticks_per_hour)
            structure.health = std::min(structure.health + 1, world.rules_at(world.place_of(id)).health);
    });
}

} // namespace

EntityId add_creature(World& world, Species species, Tile at, Direction facing) {
    const Creature creature{species, world.content->rules_of(species).health};
    const EntityId id = create_at(world, at);
    world.entities.add(id, creature);
    world.entities.add(id, Walker{});
    world.entities.add(id, Gaze{facing, facing});
    world.entities.add(id, Eyes{.radius = world.content->settlers.sight_radius, .team = creature.team()});
    world.entities.add(id, Awareness{});
    refresh_door(world, at);
    return id;
}

EntityId add_raider(World& world, Species species, Tile at, Direction facing) {
    found_raider_map(world);
    const EntityId id = add_creature(world, species, at, facing);
    world.entities.add(id, Raider{.post = at, .facing = facing});
    return id;
}

int skill_of(const World& world, EntityId id, Skill skill) {
    const Settler* settler = world.entities.find<Settler>(id);
    int level = 0;
    while (settler && level < best_skill &&
           settler->practice[std::size_t(skill)] >= first_level_ticks * (level + 1) * (level + 1))
        ++level;
    return level;
}

void practise(World& world, EntityId id, Skill skill, int ticks) {
    Settler* settler = world.entities.find<Settler>(id);
    if (!settler) return;
    int& practice = settler->practice[std::size_t(skill)];
    practice = std::min(practice + ticks, first_level_ticks * best_skill * best_skill);
}

void heal_and_bury(World& world) {
    const bool healing = world.clock.now.number % ticks_to_heal_a_point == 0;
    if (healing) mend_structures(world);
    const std::span<Creature> creatures = world.entities.all<Creature>();
    // Backwards, because a death moves the last creature into the gap.
    for (std::size_t i = creatures.size(); i-- > 0;) {
        Creature& creature = creatures[i];
        if (creature.health <= 0) {
            bury(world, world.entities.owners<Creature>()[i]);
        } else if (healing && world.clock.now - creature.hurt_at > ticks_per_hour) {
            creature.health = std::min(creature.health + 1, world.content->rules_of(creature.species).health);
        }
    }
}

} // namespace colony
