#include "colony/sim/mission/logging.hpp"

namespace colony {
namespace {

constexpr std::size_t most_tracks = 16;
constexpr std::size_t longest_track = 400;

void follow_intruders(const World& world, const Side& colony, NightReport& report) {
    world.entities.each<Raider>([&](EntityId id, const Raider& raider) {
        const Tile at = world.place_of(id);
        if (raider.errand == Errand::waiting || !colony.map.fog.known()[at]) return;
        auto track = std::ranges::find(report.tracks, id, &Track::raider);
        if (track == report.tracks.end()) {
            if (report.tracks.size() == most_tracks) return;
            track = report.tracks.insert(track, {id, world.entities.get<Creature>(id).species, {at}});
        }
        if (track->tiles.back() != at && track->tiles.size() < longest_track) track->tiles.push_back(at);
    });
}

void keep_night_report(const World& world, Side& colony) {
    Journal& journal = colony.journal;
    if (world.is_night() && !journal.tonight) {
        journal.tonight = NightReport{.night = world.clock.night(), .at_dusk = colony.power.ledger};
        journal.record({world.clock.now, EventKind::dusk, colony.home});
    }
    if (!journal.tonight) return;
    journal.tonight->lowest_percent =
        std::min(journal.tonight->lowest_percent, colony.power.ledger.percent());
    follow_intruders(world, colony, *journal.tonight);
    if (world.is_night()) return;
    journal.tonight->at_dawn = colony.power.ledger;
    journal.last_night = std::exchange(journal.tonight, std::nullopt);
    journal.record({world.clock.now, EventKind::dawn, colony.home});
}

void log_shed_circuits(const World& world, Side& colony) {
    for (const Envelope<PowerShed>& notice : world.bus.pending<PowerShed>()) {
        if (notice.ticks_to_live < ticks_per_day || notice.message.side != colony.id) continue;
        colony.journal.record({world.clock.now, EventKind::shed, colony.home, int(notice.message.kind)});
    }
}

/// Whether the last besieger of a wave has just fallen, so that the next wave is news again.
bool ends_wave(const World& world, const Side& colony) {
    const std::vector<Event>& log = colony.journal.log;
    if (!colony.threat || log.empty() || log.back().what != EventKind::enemy_killed ||
        world.clock.now - log.back().when > 1)
        return false;
    return std::ranges::none_of(world.entities.owners<Raider>(), [&](EntityId id) {
        return world.kind_of(id).has(Trait::besieges) &&
               steps_between(world.place_of(id), colony.home) <= world.tuning().combat.leash_tiles;
    });
}

/// A colony learns of an assault when it sees a besieger on its way, or feels its first blow.
void watch_for_first_assault(const World& world, Side& colony) {
    Journal& journal = colony.journal;
    if (journal.first_assault && ends_wave(world, colony)) journal.first_assault.reset();
    if (journal.first_assault) return;
    world.entities.each<Raider>([&](EntityId id, const Raider& raider) {
        if (raider.errand != Errand::raiding || journal.first_assault ||
            !world.kind_of(id).has(Trait::besieges))
            return;
        const Creature& creature = world.entities.get<Creature>(id);
        const bool felt =
            creature.struck_at == world.clock.now && nearest_colony(world, raider.post) == colony.id;
        if (!colony.sees_enemy(creature) && !felt) return;
        journal.first_assault = world.clock.now;
        journal.record({world.clock.now, EventKind::assault, world.place_of(id), int(creature.species)});
    });
}

} // namespace

void update_log(const World& world, Side& colony) {
    watch_for_first_assault(world, colony);
    log_shed_circuits(world, colony);
    if (!world.mission) keep_night_report(world, colony);
}

} // namespace colony
