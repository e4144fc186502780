#include "colony/sim/combat.hpp"

#include "colony/sim/awareness.hpp"
#include "colony/sim/creatures.hpp"
#include "colony/sim/hearing.hpp"
#include "colony/sim/machines.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/objects.hpp"

namespace colony {
namespace {

/// A blow on someone who suspects nothing counts this many times over.
constexpr int ambush_factor = 3;
/// So does a brute's on a structure.
constexpr int smashing_factor = 3;

void wound(World& world, EntityId attacker, EntityId id, int damage) {
    Creature& victim = world.entities.get<Creature>(id);
    const bool ambushed = world.entities.get<Awareness>(id).level == Alertness::unaware;
    victim.health -= ambushed ? damage * ambush_factor : damage;
    victim.hurt_at = world.clock.now;
    if (victim.health <= 0) return;
    alert_to(world, id, attacker);
    if (victim.species == Species::prowler) world.entities.get<Raider>(id).errand = Errand::fleeing;
    if (const Settler* settler = world.entities.find<Settler>(id)) {
        world.story.record(
            {world.clock.now, Happening::settler_hurt, world.place_of(id), int(settler->number)});
    }
}

void batter(World& world, EntityId id, int damage, Team by) {
    Structure& structure = world.entities.get<Structure>(id);
    const Tile at = world.place_of(id);
    const KindId kind = world.board.objects[at];
    structure.health -= damage;
    structure.hurt_at = world.clock.now;
    if (structure.health > 0) {
        if (by == Team::raiders)
            world.story.record({world.clock.now, Happening::under_attack, at, int(kind)});
        return;
    }
    world.story.record({world.clock.now, Happening::broken, at, int(kind)});
    if (by == Team::raiders && world.story.tonight) ++world.story.tonight->broken;
    if (world.entities.find<Machine>(id)) set_switch(world, id, false, by);
    remove_object(world, at, world.content->rules_of(kind).leaves);
}

} // namespace

void strike(World& world, EntityId attacker, EntityId target) {
    Creature& creature = world.entities.get<Creature>(attacker);
    const CreatureRules& rules = world.content->rules_of(creature.species);
    const Tile at = world.place_of(target);
    face(world, attacker, at);
    if (creature.health <= 0 || world.clock.now - creature.struck_at < rules.blow_ticks) return;
    creature.struck_at = world.clock.now;
    const int damage = rules.damage + skill_of(world, attacker, Skill::fighting);
    practise(world, attacker, Skill::fighting, rules.blow_ticks);
    // A prowler prises things apart, where others smash them.
    make_noise(world, attacker, creature.species == Species::prowler ? Sound::footsteps : Sound::fight, at);
    if (world.entities.find<Creature>(target)) return wound(world, attacker, target, damage);
    batter(world, target, creature.species == Species::brute ? damage * smashing_factor : damage,
           creature.team());
}

Going pursue(World& world, EntityId id, EntityId target, Tile believed_at) {
    if (!world.entities.alive(target) || !within_reach(world, world.place_of(id), world.place_of(target))) {
        return go_beside(world, id, believed_at);
    }
    halt(world, id);
    strike(world, id, target);
    return Going::on_the_way;
}

void investigate(World& world, EntityId id, bool may_leave) {
    // Stopping to stare first gives whoever was glimpsed a moment to get away.
    constexpr int stares_for_ticks = 12;
    Awareness& awareness = world.entities.get<Awareness>(id);
    const bool staring =
        awareness.level == Alertness::suspicious && world.clock.now - awareness.since < stares_for_ticks;
    if (staring || !may_leave) {
        halt(world, id);
        return face(world, id, awareness.place);
    }
    world.entities.get<Creature>(id).gait = awareness.level == Alertness::suspicious ? Gait::walk : Gait::run;
    const Going going = go_beside(world, id, awareness.place);
    if (going == Going::no_way) awareness.place = world.place_of(id);
    if (going != Going::on_the_way) scan(world, id);
}

} // namespace colony
