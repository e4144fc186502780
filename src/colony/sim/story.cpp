#include "colony/sim/story.hpp"

#include "colony/sim/world.hpp"

namespace colony {
namespace {

constexpr int stale_after_ticks = ticks_per_hour;
constexpr int same_place_tiles = 8;
constexpr std::size_t most_tracks = 16;
constexpr std::size_t longest_track = 400;

bool can_repeat(Happening what) {
    return what == Happening::raider_sighted || what == Happening::settler_hurt ||
           what == Happening::under_attack || what == Happening::draining || what == Happening::shed ||
           what == Happening::unreachable;
}

void follow_intruders(const World& world, NightReport& report) {
    world.entities.each<Raider>([&](EntityId id, const Raider& raider) {
        const Tile at = world.place_of(id);
        if (raider.errand == Errand::waiting || !world.colony.fog.known()[at]) return;
        auto track = std::ranges::find(report.tracks, id, &Track::raider);
        if (track == report.tracks.end()) {
            if (report.tracks.size() == most_tracks) return;
            track = report.tracks.insert(track, {id, world.entities.get<Creature>(id).species, {at}});
        }
        if (track->tiles.back() != at && track->tiles.size() < longest_track) track->tiles.push_back(at);
    });
}

void keep_night_report(World& world) {
    Story& story = world.story;
    if (world.is_night() && !story.tonight) {
        story.tonight = NightReport{.night = world.clock.night(), .at_dusk = world.power.ledger};
        story.record({world.clock.now, Happening::dusk, world.home});
    }
    if (!story.tonight) return;
    story.tonight->lowest_percent = std::min(story.tonight->lowest_percent, world.power.ledger.percent());
    follow_intruders(world, *story.tonight);
    if (world.is_night()) return;
    story.tonight->at_dawn = world.power.ledger;
    story.last_night = std::exchange(story.tonight, std::nullopt);
    story.record({world.clock.now, Happening::dawn, world.home});
}

void watch_circuits(World& world) {
    Story& story = world.story;
    const bool charging = world.is_night() && has_beacon(world.power, *world.content, true);
    bool cordex_dark = false;
    for (const Circuit& circuit : world.power.circuits) {
        if (world.power.installed[std::size_t(circuit.kind)] == 0) continue;
        const MachineKind& machine = *world.content->rules_of(circuit.kind).machine;
        cordex_dark |= machine.senses_radius > 0 && circuit.supply == Supply::shed;
    }
    if (charging) story.beacon_ticks = std::min(story.beacon_ticks + 1, beacon_goal_ticks(*world.content));
    story.cordex_dark_ticks = cordex_dark ? story.cordex_dark_ticks + 1 : 0;
    for (const Envelope<PowerShed>& notice : world.bus.pending<PowerShed>()) {
        if (notice.ticks_to_live < ticks_per_day) continue;
        story.record({world.clock.now, Happening::shed, world.home, int(notice.message.kind)});
    }
}

/// The colony learns of an assault when it sees a brute on its way, or feels its first blow.
void watch_for_first_assault(World& world) {
    Story& story = world.story;
    if (story.first_assault) return;
    world.entities.each<Raider>([&](EntityId id, const Raider& raider) {
        if (raider.errand != Errand::raiding || story.first_assault) return;
        const Creature& creature = world.entities.get<Creature>(id);
        if (creature.species != Species::brute || !(creature.seen || creature.struck_at == world.clock.now))
            return;
        story.first_assault = world.clock.now;
        story.record({world.clock.now, Happening::assault, world.place_of(id)});
    });
}

void judge(World& world) {
    if (world.outcome != Outcome::running || world.settlers_arrived == 0) return;
    const Story& story = world.story;
    if (world.entities.all<Settler>().empty() ||
        story.cordex_dark_ticks >= world.content->goal.cordex_lasts_minutes * ticks_per_minute) {
        world.outcome = Outcome::lost;
    } else if (story.beacon_ticks >= beacon_goal_ticks(*world.content)) {
        world.outcome = Outcome::won;
    } else {
        return;
    }
    world.story.record(
        {world.clock.now, world.outcome == Outcome::won ? Happening::won : Happening::lost, world.home});
}

} // namespace

void Story::record(const Event& event) {
    const auto says_the_same = [&](const Event& earlier) {
        return earlier.what == event.what && earlier.detail == event.detail &&
               event.when - earlier.when < stale_after_ticks &&
               steps_between(earlier.at, event.at) <= same_place_tiles;
    };
    if (can_repeat(event.what) && std::ranges::any_of(log, says_the_same)) return;
    if (log.size() == longest_log) log.erase(log.begin());
    log.push_back(event);
    ++events;
    if (event.what == Happening::raider_sighted && !first_sighting) first_sighting = event.when;
    if (!tonight) return;
    tonight->settlers_lost += event.what == Happening::settler_died ? 1 : 0;
    tonight->raiders_killed += event.what == Happening::raider_killed ? 1 : 0;
}

bool has_beacon(const Power& power, const Content& content, bool only_if_supplied) {
    for (std::size_t kind = 0; kind < content.rules.size(); ++kind) {
        if (power.installed[kind] == 0 || !content.rules[kind].machine->beacon) continue;
        if (!only_if_supplied || power.supply_to(KindId(kind)) != Supply::shed) return true;
    }
    return false;
}

void tell_story(World& world) {
    watch_for_first_assault(world);
    watch_circuits(world);
    keep_night_report(world);
    judge(world);
}

} // namespace colony
