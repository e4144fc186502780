#include "colony/sim/creatures/combat.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/movement/crowding.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

void wound(World& world, EntityId attacker, EntityId id, int damage) {
    Creature& victim = world.entities.get<Creature>(id);
    const bool ambushed = world.entities.get<Awareness>(id).level == Alertness::unaware;
    victim.health -= ambushed ? damage * world.tuning().combat.ambush_factor : damage;
    victim.hurt_at = world.clock.now;
    victim.hurt_by = world.side_of(attacker).id;
    if (victim.health <= 0) return;
    alert_to(world, id, attacker);
    if (world.kind_of(id).has(Trait::timid)) world.entities.get<Raider>(id).errand = Errand::fleeing;
    if (const Settler* settler = world.entities.find<Settler>(id)) {
        world.side(victim.side)
            .journal.record(
                {world.clock.now, EventKind::settler_hurt, world.place_of(id), int(settler->number)});
    }
}

void batter(World& world, EntityId id, int damage, SideId by) {
    Structure& structure = world.entities.get<Structure>(id);
    const Tile at = world.place_of(id);
    const KindId kind = world.board.objects[at];
    structure.health -= damage;
    structure.hurt_at = world.clock.now;
    Side& owner = world.side(structure.side);
    if (const std::optional<MachineKind>& machine = world.content->rules_of(kind).machine;
        machine && machine->beacon) {
        // Cordex feels it, and calls everyone, whatever walls stand between.
        world.each_within<Settler>(Rect::around(at, world.tuning().combat.leash_tiles),
                                   [&](EntityId settler, const Settler&) {
                                       if (world.side_of(settler).id == owner.id)
                                           rouse(world, settler, Alertness::searching, at);
                                   });
    }
    if (structure.health > 0) {
        if (owner.is_colony())
            owner.journal.record({world.clock.now, EventKind::under_attack, at, int(kind)});
        return;
    }
    for (Side* told : {&owner, &world.side(by)}) {
        if (told->is_colony()) told->journal.record({world.clock.now, EventKind::broken, at, int(kind)});
    }
    if (owner.journal.tonight) ++owner.journal.tonight->broken;
    if (world.entities.find<Machine>(id)) set_switch(world, id, false, by);
    // Without the part, and something to build round it, the game could never be won.
    if (needs_part(*world.content, owner, kind)) {
        owner.stores.found += salvage_from(world, owner, kind);
        drop_items(world, at, salvage_from(world, owner, kind));
    }
    remove_object(world, at, world.content->rules_of(kind).leaves);
}

} // namespace

bool is_open_to_takedown(const World& world, EntityId id) {
    return world.entities.find<Raider>(id) && !world.kind_of(id).has(Trait::sturdy) &&
           world.entities.get<Awareness>(id).level == Alertness::unaware;
}

bool can_take_down(const World& world, EntityId attacker, EntityId target) {
    const Settler* settler = world.entities.find<Settler>(attacker);
    return settler && settler->sneaking && is_open_to_takedown(world, target) &&
           is_behind(world, target, world.place_of(attacker));
}

bool is_too_hurt_to_fight(const World& world, EntityId id) {
    return world.entities.get<Creature>(id).health * 100 <
           world.kind_of(id).health * world.tuning().combat.flees_below_percent;
}

void strike(World& world, EntityId attacker, EntityId target) {
    Creature& creature = world.entities.get<Creature>(attacker);
    const CreatureKind& rules = world.content->rules_of(creature.species);
    const Tile at = world.place_of(target);
    face(world, attacker, at);
    if (creature.health <= 0 || world.clock.now - creature.struck_at < rules.blow_ticks) return;
    creature.struck_at = world.clock.now;
    if (can_take_down(world, attacker, target)) {
        Creature& victim = world.entities.get<Creature>(target);
        victim.health = 0;
        victim.knocked_out = true;
        victim.hurt_by = creature.side;
        return practise(world, attacker, Skill::sneaking, world.tuning().skills.first_level_ticks);
    }
    const int damage =
        rules.damage + world.tuning().skills.damage_per_level * skill_of(world, attacker, Skill::fighting);
    practise(world, attacker, Skill::fighting, rules.blow_ticks);
    // A quiet one prises things apart, where others smash them.
    make_noise(world, attacker, rules.has(Trait::quiet) ? Sound::footsteps : Sound::fight, at);
    if (world.entities.find<Creature>(target)) return wound(world, attacker, target, damage);
    batter(world, target, rules.has(Trait::smashes) ? damage * world.tuning().combat.smashing_factor : damage,
           creature.side);
}

MoveResult pursue(World& world, EntityId id, EntityId target, Tile believed_at) {
    if (!world.entities.alive(target) || !within_reach(world, world.place_of(id), world.place_of(target))) {
        const MoveResult result = go_beside(world, id, believed_at);
        wait_for_room(world, id);
        return result;
    }
    halt(world, id);
    strike(world, id, target);
    return MoveResult::on_the_way;
}

void investigate(World& world, EntityId id, bool may_leave) {
    // Stopping to stare first gives whoever was glimpsed a moment to get away.
    Awareness& awareness = world.entities.get<Awareness>(id);
    const bool staring = awareness.level == Alertness::suspicious &&
                         world.clock.now - awareness.since < world.tuning().alertness.stares_ticks;
    if (staring || !may_leave) {
        halt(world, id);
        return face(world, id, awareness.place);
    }
    world.entities.get<Creature>(id).gait = awareness.level == Alertness::suspicious ? Gait::walk : Gait::run;
    const MoveResult result = go_beside(world, id, awareness.place);
    if (result == MoveResult::no_way) awareness.place = world.place_of(id);
    if (result != MoveResult::on_the_way) scan(world, id);
}

} // namespace colony
