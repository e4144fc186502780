#include "colony/sim/raids/raids.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

/// Whether the beacon could be charged by the coming dawn.
bool is_last_night(const World& world, const Side& colony) {
    const Content& content = *world.content;
    const int left = beacon_goal_ticks(content) - colony.journal.beacon_ticks;
    return has_beacon(colony.power, content) && left > 0 &&
           left <= beacon_goal_ticks(content) / content.goal.beacon_nights;
}

void announce(World& world, Side& colony) {
    Threat& threat = *colony.threat;
    const auto& tuning = world.tuning().war;
    const int night = coming_night(world);
    const bool is_last = is_last_night(world, colony);
    // Two nights of the beacon cannot be missed, in any weather.
    if (is_last) mark_found(world, colony);
    const bool rests = threat.raid && night - threat.raid->night < tuning.nights_apart;
    if (!threat.found || (rests && colony.journal.beacon_ticks == 0)) return;
    std::int64_t hundredths = tuning.first_percent + std::int64_t{threat.raids} * tuning.growth_percent +
                              std::int64_t{threat.glow} * 100 / tuning.glow_per_raider;
    hundredths =
        hundredths * world.hardship().raid_percent / 100 * (is_last ? tuning.last_percent : 100) / 100;
    // The fort's reliefs come from the same band.
    const int taken_down = colony.journal.tally.taken_down;
    hundredths -= (std::int64_t{taken_down} - std::exchange(threat.counted_takedowns, taken_down)) *
                  tuning.takedown_percent;
    Raid raid{.night = night,
              .besiegers = int(std::clamp<std::int64_t>((hundredths + 50) / 100, 1, tuning.most_raiders)),
              .is_last = is_last};
    const int count = int(threat.entries.size());
    const int first = world.random.below(count);
    raid.from.push_back(threat.entries[std::size_t(first)]);
    if (is_last && count > 1)
        raid.from.push_back(threat.entries[std::size_t((first + (count + 2) / 3) % count)]);
    colony.journal.record({world.clock.now, is_last ? EventKind::last_assault_coming : EventKind::raid_coming,
                           colony.home, raid.besiegers});
    threat.raid = std::move(raid);
    threat.glow = 0;
    colony.journal.first_assault.reset();
    ++threat.raids;
}

void send(World& world, const Side& colony, Trait trait, Tile entry, Errand errand) {
    if (const std::optional<Species> species = world.content->raider_that(trait))
        send_raider(world, colony, *species, entry, errand);
}

void set_out(World& world, Side& colony) {
    Threat& threat = *colony.threat;
    const int night = coming_night(world);
    if (std::exchange(threat.visited_night, night) != night) {
        const Tile entry = threat.entries[std::size_t(world.random.below(int(threat.entries.size())))];
        send(world, colony, Trait::steals, entry, threat.found ? Errand::raiding : Errand::scouting);
    }
    if (!threat.raid || threat.raid->night != night || std::exchange(threat.raid->has_set_out, true)) return;
    const Raid& raid = *threat.raid;
    for (std::size_t i = 0; i < std::size_t(raid.besiegers); ++i)
        send(world, colony, Trait::besieges, raid.from[i % raid.from.size()], Errand::raiding);
}

void see_off(World& world) {
    for (std::size_t i = world.entities.all<Raider>().size(); i-- > 0;) {
        const Raider& raider = world.entities.all<Raider>()[i];
        if (!raider.visits || raider.errand != Errand::waiting) continue;
        if (raider.has_news) mark_found(world, world.side(nearest_colony(world, raider.post)), true);
        remove_creature(world, world.entities.owners<Raider>()[i]);
    }
}

} // namespace

std::vector<Tile> entries_round(const World& world, const Side& colony, const Rect& fort) {
    const int reach = world.tuning().war.entry_tiles;
    std::array<std::optional<Tile>, neighbours.size()> farthest;
    for (const Tile tile : ground_round(world, colony.home, reach)) {
        if (fort.grown(4).contains(tile) || nearest_colony(world, tile) != colony.id) continue;
        const Direction way = direction_of(tile - colony.home);
        // The farthest wins, and then the one most nearly on the compass point.
        const auto rank = [&](Tile one) {
            return std::pair(steps_between(one, colony.home),
                             -distance_squared(one, colony.home + step_of(way) * reach));
        };
        std::optional<Tile>& best = farthest[std::size_t(way)];
        if (!best || rank(tile) > rank(*best)) best = tile;
    }
    std::vector<Tile> entries;
    for (const std::optional<Tile>& entry : farthest) {
        if (entry && steps_between(*entry, colony.home) >= reach / 2) entries.push_back(*entry);
    }
    return entries;
}

EntityId enter_map(World& world, Species species, Tile entry, Tile towards) {
    constexpr int spread = 6;
    if (world.entities.all<Creature>().size() >= max_creatures) return {};
    for (const Tile tile : ground_round(world, entry, spread)) {
        if (is_vacant(world, tile)) return add_raider(world, species, tile, direction_of(towards - tile));
    }
    return {};
}

void send_raider(World& world, const Side& colony, Species species, Tile entry, Errand errand) {
    Raider* raider = world.entities.find<Raider>(enter_map(world, species, entry, colony.home));
    if (!raider) return;
    raider->visits = true;
    raider->errand = errand;
    raider->last_raid_night = world.clock.night();
}

bool is_raid_over(const World& world, const Side& colony) {
    const auto besieges_it = [&](EntityId id) {
        const Raider& raider = world.entities.get<Raider>(id);
        return raider.visits && !world.entities.find<Duty>(id) && world.kind_of(id).has(Trait::besieges) &&
               nearest_colony(world, raider.post) == colony.id;
    };
    const std::optional<Raid>& raid = colony.threat->raid;
    return raid && raid->has_set_out && std::ranges::none_of(world.entities.owners<Raider>(), besieges_it);
}

void send_raiders(World& world) {
    if (world.forts.empty() && !world.mission) return;
    see_off(world);
    for (Side& colony : world.colonies()) {
        if (!colony.threat || colony.outcome != Outcome::running) continue;
        if (is_muster_time(world)) announce(world, colony);
        if (is_raiding_time(world)) set_out(world, colony);
    }
}

} // namespace colony
