#include "colony/sim/perception/awareness.hpp"

#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/parallel.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

/// Away from any camp there is nobody to call to.
bool keeps_quiet(const World& world, EntityId id) {
    return !world.has_camps() && world.entities.find<Settler>(id);
}

/// Over a sneak, the signs would read as a guard's.
void show(World& world, EntityId id, Feeling feeling) {
    const Settler* settler = world.entities.find<Settler>(id);
    if (!settler || !(settler->sneaking || keeps_quiet(world, id))) emote(world, id, feeling);
}

/// How long a level lasts with nothing more to go on.
int patience_ticks(const World& world, Alertness level) {
    const auto& tuning = world.tuning().alertness;
    return level == Alertness::alert       ? tuning.alert_ticks
           : level == Alertness::searching ? tuning.searching_ticks
                                           : tuning.suspicious_ticks;
}

void glimpse(World& world, EntityId id, Awareness& awareness) {
    const Tile at = world.place_of(awareness.glimpsed);
    // Full in two and a half seconds at the edge of sight, and in under half a second at arm's length.
    const int nearness = View::near_radius / std::max(1, steps_between(world.place_of(id), at));
    const std::int64_t pace =
        std::int64_t{1 + nearness} * (world.side_of(id).faction ? world.hardship().suspicion_percent : 100);
    // The clock spreads the hundredths over the ticks.
    const int gained =
        int(pace * (world.clock.now.number % 100 + 1) / 100 - pace * (world.clock.now.number % 100) / 100);
    awareness.suspicion = std::min(awareness.suspicion + gained, Awareness::alert_at);
    if (awareness.suspicion == Awareness::alert_at) return alert_to(world, id, awareness.glimpsed);
    if (awareness.suspicion >= world.tuning().alertness.suspicious_at)
        rouse(world, id, Alertness::suspicious, at);
}

/// A garrison follows the sound of a runner, and prods the hiding places that it searches beside.
bool finds_unseen(World& world, EntityId id, const Awareness& awareness) {
    if (awareness.level < Alertness::searching || !world.entities.find<Duty>(id)) return false;
    const Tile at = world.place_of(id);
    const Creature* target = world.entities.find<Creature>(awareness.target);
    const bool runs =
        target && target->gait == Gait::run && world.entities.get<Walker>(awareness.target).stride_ticks > 0;
    EntityId found = runs && steps_between(at, world.place_of(awareness.target)) <=
                                 world.conditions.carried(world.tuning().garrison.tracks_runners_tiles)
                         ? awareness.target
                         : EntityId{};
    world.each_within<Settler>(Rect::around(at, 1), [&](EntityId settler, const Settler&) {
        if (within_reach(world, at, world.place_of(settler))) found = settler;
    });
    if (found) alert_to(world, id, found);
    return bool(found);
}

void calm_down(World& world, EntityId id, Awareness& awareness) {
    if (finds_unseen(world, id, awareness)) return;
    if (awareness.level == Alertness::unaware) {
        awareness.suspicion = std::max(0, awareness.suspicion - 1);
        return;
    }
    const bool enemy_is_dead = awareness.target && !world.entities.alive(awareness.target);
    if (!enemy_is_dead && world.clock.now - awareness.since < patience_ticks(world, awareness.level)) return;
    if (awareness.level == Alertness::alert && !enemy_is_dead) {
        awareness.level = Alertness::searching;
        return;
    }
    if (!enemy_is_dead) show(world, id, Feeling::calmed);
    awareness = {.called_at = awareness.called_at};
}

/// Most creatures are either at peace or still watching the enemy that they have cried out at, and their tick
/// concerns nobody else. Returns whether it was one of those, and so is done.
bool carries_on(const World& world, Awareness& awareness) {
    if (!awareness.glimpsed) return awareness.level == Alertness::unaware && awareness.suspicion == 0;
    if (awareness.level != Alertness::alert || awareness.suspicion != Awareness::alert_at ||
        awareness.target != awareness.glimpsed ||
        world.clock.now - awareness.called_at >= world.tuning().alertness.ticks_between_calls)
        return false;
    awareness.place = world.place_of(awareness.target);
    awareness.since = world.clock.now;
    return true;
}

void note_watcher(const World& world, Intelligence& intelligence, EntityId settler) {
    std::vector<Watcher>& watchers = intelligence.watchers;
    auto known = std::ranges::find(watchers, settler, &Watcher::settler);
    if (!world.entities.get<Eyes>(settler).open) {
        if (known != watchers.end()) watchers.erase(known);
        return;
    }
    const Watcher seen{settler, world.place_of(settler), world.entities.get<Gaze>(settler).facing,
                       world.clock.now};
    if (known == watchers.end()) {
        if (std::ssize(watchers) >= world.tuning().alertness.most_watchers) watchers.erase(watchers.begin());
        watchers.push_back(seen);
    } else if (steps_between(known->at, seen.at) > 2 || seen.when - known->when > ticks_per_second) {
        *known = seen;
    } else {
        return;
    }
    ++intelligence.revision;
}

/// A colony keeps in mind the guards that it saw standing still or heard stop, until it learns that they have
/// moved.
void note_guards(const World& world, Side& colony) {
    std::vector<Watcher>& watchers = colony.intelligence.watchers;
    std::erase_if(watchers, [&](const Watcher& watcher) {
        const Creature* guard = world.entities.find<Creature>(watcher.settler);
        const bool plainly_gone =
            colony.map.fog.visible()[watcher.at] && world.level.light_on(watcher.at).band() == Band::lit;
        return plainly_gone || world.clock.now - watcher.when > world.tuning().senses.remembers_ticks ||
               (guard && (colony.sees(*guard) || hears_footsteps(world, colony.id, watcher.settler)));
    });
    for (const EntityId id : world.entities.owners<Duty>()) {
        const Walker& walker = world.entities.get<Walker>(id);
        const bool seen = colony.sees_enemy(world.entities.get<Creature>(id));
        if (seen && walker.stride_ticks == 0)
            watchers.push_back(
                {id, world.place_of(id), world.entities.get<Gaze>(id).facing, world.clock.now});
        if (!seen && walker.route.empty() && !walker.stepping() && hears_footsteps(world, colony.id, id))
            watchers.push_back({id, world.place_of(id), walker.heading, world.clock.now});
    }
}

void note_sightings(World& world) {
    for (Side& colony : world.colonies()) note_guards(world, colony);
    const int forgets_after = world.tuning().alertness.remembers_watchers_hours * ticks_per_hour;
    for (Side& faction : world.factions()) {
        std::erase_if(faction.intelligence.watchers,
                      [&](const Watcher& watcher) { return world.clock.now - watcher.when > forgets_after; });
    }
    for (Side& side : world.sides) {
        if (!side.map.exists()) continue;
        std::vector<Event>& sightings = world.scratch.sightings;
        sightings.clear();
        world.entities.each<Creature>([&](EntityId id, const Creature& creature) {
            if (!side.sees_enemy(creature)) return;
            if (side.faction && world.entities.find<Settler>(id)) note_watcher(world, side.intelligence, id);
            // A sentry on its round is no news.
            if (side.is_colony() && !world.entities.find<Duty>(id))
                sightings.push_back(
                    {world.clock.now, EventKind::enemy_sighted, world.place_of(id), int(creature.species)});
        });
        side.journal.record_all(sightings);
    }
}

/// One knows that it has been spotted when someone cries out at it.
void scare_the_timid(World& world) {
    world.bus.read(world.sighting_reader, [&](const Envelope<Sighting>& sent) {
        Raider* raider = world.entities.find<Raider>(sent.message.target);
        if (raider && world.kind_of(sent.message.target).has(Trait::timid)) raider->errand = Errand::fleeing;
    });
}

} // namespace

void rouse(World& world, EntityId id, Alertness level, Tile place) {
    Awareness& awareness = world.entities.get<Awareness>(id);
    if (awareness.level == Alertness::alert) return;
    if (awareness.level < level)
        show(world, id, level == Alertness::suspicious ? Feeling::curious : Feeling::alarmed);
    awareness.level = std::max(awareness.level, level);
    const int floor = level == Alertness::suspicious ? world.tuning().alertness.suspicious_at
                                                     : world.tuning().alertness.searching_at;
    awareness.suspicion = std::max(awareness.suspicion, floor);
    awareness.place = place;
    awareness.since = world.clock.now;
}

void alert_to(World& world, EntityId id, EntityId enemy) {
    Awareness& awareness = world.entities.get<Awareness>(id);
    const Tile at = world.place_of(enemy);
    if (awareness.level != Alertness::alert) show(world, id, Feeling::alarmed);
    if (awareness.level != Alertness::alert || awareness.target != enemy) {
        world.bus.post(id, Sighting{enemy, at}, 2 * ticks_per_second);
    }
    awareness = {Alertness::alert,    Awareness::alert_at, enemy, at, world.clock.now,
                 awareness.called_at, awareness.glimpsed};
    // Whoever is trying to stay hidden keeps quiet.
    const Creature& creature = world.entities.get<Creature>(id);
    if (creature.gait == Gait::sneak || world.kind_of(id).has(Trait::quiet) || keeps_quiet(world, id)) return;
    if (world.clock.now - awareness.called_at < world.tuning().alertness.ticks_between_calls) return;
    awareness.called_at = world.clock.now;
    make_noise(world, id, Sound::call, world.place_of(id), at);
}

void show_awareness(World& world) {
    if (!world.has_strangers()) return;
    world.entities.each<Awareness>([&](EntityId id, const Awareness& awareness) {
        Creature& creature = world.entities.get<Creature>(id);
        creature.is_wary = awareness.level != Alertness::unaware;
        creature.is_searching = awareness.level >= Alertness::searching;
    });
}

void update_awareness(World& world) {
    if (!world.has_strangers()) return;
    const std::span<Awareness> all = world.entities.all<Awareness>();
    const auto sift = [&](std::size_t i, std::vector<std::uint32_t>& stirred) {
        if (!carries_on(world, all[i])) stirred.push_back(std::uint32_t(i));
    };
    for (const std::vector<std::uint32_t>& stirred :
         gather(world, all.size(), 1024, world.scratch.viewers, sift)) {
        for (const std::uint32_t i : stirred)
            (all[i].glimpsed ? glimpse : calm_down)(world, world.entities.owners<Awareness>()[i], all[i]);
    }
    note_sightings(world);
    scare_the_timid(world);
}

} // namespace colony
