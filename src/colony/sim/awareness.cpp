#include "colony/sim/awareness.hpp"

#include "colony/sim/hearing.hpp"

namespace colony {
namespace {

/// By Alertness: how long it lasts with nothing more to go on.
constexpr std::array<int, 4> patience_ticks{0, 6 * ticks_per_second, 11 * ticks_per_second,
                                            3 * ticks_per_second / 2};
constexpr int ticks_between_calls = 3 * ticks_per_second;
constexpr std::size_t most_watchers = 16;
constexpr int forget_watcher_ticks = ticks_per_day + 2 * ticks_per_hour;

void glimpse(World& world, EntityId id, Awareness& awareness) {
    const Tile at = world.place_of(awareness.glimpsed);
    // Full in two and a half seconds at the edge of sight, and in under half a second at arm's length.
    const int nearness = View::near_radius / std::max(1, steps_between(world.place_of(id), at));
    awareness.suspicion = std::min(awareness.suspicion + 1 + nearness, Awareness::alert_at);
    if (awareness.suspicion == Awareness::alert_at) return alert_to(world, id, awareness.glimpsed);
    if (awareness.suspicion >= Awareness::suspicious_at) rouse(world, id, Alertness::suspicious, at);
}

void calm_down(World& world, EntityId id, Awareness& awareness) {
    if (awareness.level == Alertness::unaware) {
        awareness.suspicion = std::max(0, awareness.suspicion - 1);
        return;
    }
    const bool enemy_is_dead = awareness.target && !world.entities.alive(awareness.target);
    if (!enemy_is_dead && world.clock.now - awareness.since < patience_ticks[std::size_t(awareness.level)])
        return;
    if (awareness.level == Alertness::alert && !enemy_is_dead) {
        awareness.level = Alertness::searching;
        return;
    }
    if (!enemy_is_dead) emote(world, id, Feeling::calmed);
    awareness = {.called_at = awareness.called_at};
}

void note_watcher(World& world, EntityId settler) {
    std::vector<Watcher>& watchers = world.raiders.watchers;
    auto known = std::ranges::find(watchers, settler, &Watcher::settler);
    if (!world.entities.get<Eyes>(settler).open) {
        if (known != watchers.end()) watchers.erase(known);
        return;
    }
    const Watcher seen{settler, world.place_of(settler), world.entities.get<Gaze>(settler).facing,
                       world.clock.now};
    if (known == watchers.end()) {
        if (watchers.size() == most_watchers) watchers.erase(watchers.begin());
        watchers.push_back(seen);
    } else if (steps_between(known->at, seen.at) > 2 || seen.when - known->when > ticks_per_second) {
        *known = seen;
    } else {
        return;
    }
    ++world.raiders.revision;
}

void note_what_teams_see(World& world) {
    std::erase_if(world.raiders.watchers, [&](const Watcher& watcher) {
        return world.clock.now - watcher.when > forget_watcher_ticks;
    });
    world.entities.each<Creature>([&](EntityId id, const Creature& creature) {
        if (!creature.seen) return;
        if (creature.team() == Team::colony) return note_watcher(world, id);
        world.story.record(
            {world.clock.now, Happening::raider_sighted, world.place_of(id), int(creature.species)});
    });
}

/// A prowler knows that it has been spotted when someone cries out at it.
void scare_prowlers(World& world) {
    world.bus.read(world.sighting_reader, [&](const Envelope<Sighting>& sent) {
        Raider* raider = world.entities.find<Raider>(sent.message.target);
        if (raider && world.entities.get<Creature>(sent.message.target).species == Species::prowler) {
            raider->errand = Errand::fleeing;
        }
    });
}

} // namespace

void rouse(World& world, EntityId id, Alertness level, Tile place) {
    Awareness& awareness = world.entities.get<Awareness>(id);
    if (awareness.level == Alertness::alert) return;
    if (awareness.level < level)
        emote(world, id, level == Alertness::suspicious ? Feeling::curious : Feeling::alarmed);
    awareness.level = std::max(awareness.level, level);
    const int floor = level == Alertness::suspicious ? Awareness::suspicious_at : Awareness::alert_at * 3 / 4;
    awareness.suspicion = std::max(awareness.suspicion, floor);
    awareness.place = place;
    awareness.since = world.clock.now;
}

void alert_to(World& world, EntityId id, EntityId enemy) {
    Awareness& awareness = world.entities.get<Awareness>(id);
    const Tile at = world.place_of(enemy);
    if (awareness.level != Alertness::alert) emote(world, id, Feeling::alarmed);
    if (awareness.level != Alertness::alert || awareness.target != enemy) {
        world.bus.post(id, Sighting{enemy, at}, 2 * ticks_per_second);
    }
    awareness = {Alertness::alert,    Awareness::alert_at, enemy, at, world.clock.now,
                 awareness.called_at, awareness.glimpsed};
    // Whoever is trying to stay hidden keeps quiet.
    const Creature& creature = world.entities.get<Creature>(id);
    if (creature.gait == Gait::sneak || creature.species == Species::prowler) return;
    if (world.clock.now - awareness.called_at < ticks_between_calls) return;
    awareness.called_at = world.clock.now;
    make_noise(world, id, Sound::call, world.place_of(id), at);
}

void update_awareness(World& world) {
    if (!world.raiders.exists()) return;
    world.entities.each<Awareness>([&](EntityId id, Awareness& awareness) {
        (awareness.glimpsed ? glimpse : calm_down)(world, id, awareness);
    });
    note_what_teams_see(world);
    scare_prowlers(world);
}

} // namespace colony
