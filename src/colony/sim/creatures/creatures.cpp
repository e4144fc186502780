#include "colony/sim/creatures/creatures.hpp"

#include "colony/sim/creatures/bodies.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

/// Returns whether the settler is only down.
bool fall(World& world, EntityId id, Settler& settler) {
    Side& side = world.side_of(id);
    const Tile at = world.place_of(id);
    drop_items(world, at, settler.carried.take_all());
    put_body_down(world, id, at);
    const bool lives = settler.reserve(Need::food) > 0 && settler.reserve(Need::water) > 0 &&
                       world.tuning().wounds.bleeds_hours > 0;
    if (lives) {
        side.journal.record({world.clock.now, EventKind::settler_down, at, int(settler.number)});
    } else {
        emote(world, id, Feeling::dying);
        record_death(world, side, settler, at);
    }
    return lives;
}

void bury(World& world, EntityId id) {
    const Tile at = world.place_of(id);
    const Creature creature = world.entities.get<Creature>(id);
    Side& side = world.side(creature.side);
    side.stores.found += world.kind_of(id).drops;
    drop_items(world, at, world.kind_of(id).drops);
    Settler* settler = world.entities.find<Settler>(id);
    if (settler ? fall(world, id, *settler) : world.entities.find<Duty>(id) != nullptr) leave_body(world, id);
    const EventKind what = creature.knocked_out ? EventKind::taken_down : EventKind::enemy_killed;
    for (Side& colony : world.colonies()) {
        if (colony.sees_enemy(creature) || creature.hurt_by == colony.id)
            colony.journal.record({world.clock.now, what, at, int(creature.species)});
    }
    if (side.has_in_hand(id)) side.controls[std::size_t(side.holder_of(id))] = {};
    remove_creature(world, id);
}

bool is_hero_in_play(const World& world, EntityId id) {
    const Settler* settler =
        world.mission && !world.mission->ended ? world.entities.find<Settler>(id) : nullptr;
    return settler && settler->number == world.mission->hero;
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

void remove_creature(World& world, EntityId id) {
    const Tile at = world.place_of(id);
    destroy(world, id);
    refresh_door(world, at);
}

void record_death(World& world, Side& colony, const Settler& settler, Tile at) {
    colony.journal.record({world.clock.now, EventKind::settler_died, at, int(settler.number)});
    Items worn;
    world.content->each_item([&](Item item) { worn[item] = settler.wears(item) ? 1 : 0; });
    colony.stores.found += worn;
    drop_items(world, at, worn);
}

int most_health(const World& world, EntityId id) {
    const Settler* settler = world.entities.find<Settler>(id);
    const int percent = settler && settler->wound_ticks > 0 ? world.tuning().wounds.health_percent : 100;
    return std::max(1, world.kind_of(id).health * percent / 100);
}

int skill_of(const World& world, EntityId id, Skill skill) {
    const Settler* settler = world.entities.find<Settler>(id);
    int level = 0;
    while (settler && level < best_skill &&
           settler->practice[std::size_t(skill)] >=
               world.tuning().skills.first_level_ticks * (level + 1) * (level + 1))
        ++level;
    if (settler) level += world.content->settlers.level_of(Talent(skill), settler->number);
    return std::min(level, best_skill);
}

void practise(World& world, EntityId id, Skill skill, int ticks) {
    Settler* settler = world.entities.find<Settler>(id);
    // In a campaign, skills are chosen between missions.
    if (!settler || world.mission) return;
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
            // A mission ends on what its hero last saw, so their eyes stay open for that tick.
            if (is_hero_in_play(world, world.entities.owners<Creature>()[i])) continue;
            bury(world, world.entities.owners<Creature>()[i]);
        } else if (healing && is_healing(world, creature.hurt_at)) {
            if (creature.health < world.content->rules_of(creature.species).health)
                creature.health =
                    std::min(creature.health + 1, most_health(world, world.entities.owners<Creature>()[i]));
        }
    }
}

} // namespace colony
