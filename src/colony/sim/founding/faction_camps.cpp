#include "colony/sim/founding/faction_camps.hpp"

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

bool is_apart_from_camps(const World& world, Tile tile) {
    const auto is_apart = [&](Tile camp) {
        return steps_between(camp, tile) >= world.tuning().landing.camps_apart;
    };
    const auto holds_it = [&](const Fort& fort) {
        return fort.bounds().grown(camp_reach / 2).contains(tile);
    };
    return std::ranges::none_of(world.forts, holds_it) &&
           std::ranges::all_of(world.factions(), [&](const Side& faction) {
               return std::ranges::all_of(faction.intelligence.camps, is_apart);
           });
}

std::optional<Tile> choose_site(const World& world, const FactionRules& rules, const Side& colony) {
    const Rect area = Rect::around(colony.home, rules.farthest).clipped(world.board.size());
    const Tile corner{area.left, area.top};
    BitGrid open(area.size());
    BitGrid dry_shod(area.size());
    std::vector<Tile> wrecks;
    for (const Tile tile : area) {
        if (world.rules_at(tile).is_wreck) wrecks.push_back(tile);
        open.set(tile - corner, world.level.passage().is_open(tile));
        dry_shod.set(tile - corner,
                     world.level.passage().is_open(tile) && !world.kinds()[world.board.features[tile]].spans);
    }
    const Passage land(std::move(open));
    const Grid<std::uint8_t> room = clearances(land);
    const auto distances_over = [&](const Passage& passage) {
        FlowMap flow(area.size());
        flow.add_source(colony.home - corner, {});
        flow.update(passage);
        return flow;
    };
    const FlowMap walk = distances_over(land);
    const FlowMap without_bridges = distances_over(Passage(std::move(dry_shod)));

    std::optional<Tile> best;
    std::tuple<bool, bool, bool, int> best_rank;
    for (const Tile place : Rect::of(area.size())) {
        const std::optional<Flow> flow = walk.at(place);
        const Tile tile = place + corner;
        if (!flow || !is_vacant(world, tile) ||
            distance_squared(tile, colony.home) < rules.nearest * rules.nearest)
            continue;
        if (nearest_colony(world, tile) != colony.id || !is_apart_from_camps(world, tile)) continue;
        const int tiles = int(flow->distance / straight_cost);
        const bool across = !without_bridges.at(place);
        // The river keeps them off as well as distance does.
        const int wanted = across ? (rules.nearest + rules.farthest) / 2 : rules.farthest;
        // The colony's own wrecks should be out of a patrol's sight.
        const bool clear_of_wrecks = std::ranges::all_of(wrecks, [&](Tile wreck) {
            return steps_between(wreck, tile) > world.tuning().landing.wreck_clearance;
        });
        const std::tuple rank(room[place] >= 3, across == rules.across_water, clear_of_wrecks,
                              3 * room[place] - std::abs(tiles - wanted));
        if (best && rank <= best_rank) continue;
        best = tile;
        best_rank = rank;
    }
    return best;
}

/// Four corners round the building, each sentry starting at another and every second one going the other way.
std::vector<Tile> patrol_round(const World& world, Tile centre, std::size_t number) {
    const int patrol_radius = world.tuning().raids.patrol_radius;
    const std::vector<Tile> ground = ground_round(world, centre, patrol_radius + 4);
    std::vector<Tile> round;
    for (int corner = 0; corner < 4 && !ground.empty(); ++corner) {
        const Direction way = turned(Direction(number * 3 % 8), corner * (number % 2 == 0 ? 2 : -2));
        const Tile wanted =
            centre + step_of(way) * (is_diagonal(way) ? patrol_radius * 3 / 4 : patrol_radius);
        round.push_back(
            std::ranges::min(ground, {}, [&](Tile tile) { return distance_squared(tile, wanted); }));
    }
    return round;
}

void produce(World& world, Tile building, Species species) {
    if (world.entities.all<Creature>().size() >= max_creatures) return; // Or its save would not load.
    const std::vector<Tile> ground = ground_round(world, building, 4);
    const auto is_free = [&](Tile tile) {
        const auto posted_here = [&](const Raider& raider) { return raider.post == tile; };
        return is_vacant(world, tile) && std::ranges::none_of(world.entities.all<Raider>(), posted_here);
    };
    const auto spot = std::ranges::find_if(ground, is_free);
    if (spot == ground.end()) return;
    const std::size_t number = world.entities.all<Raider>().size();
    const EntityId id = add_raider(world, species, *spot, direction_of(*spot - building));
    if (!world.content->rules_of(species).has(Trait::patrols)) return;
    const std::vector<Tile>& camps = world.side_of(id).intelligence.camps;
    const Tile middle = camps.empty() ? building : std::ranges::min(camps, {}, [&](Tile camp) {
        return distance_squared(camp, building);
    });
    world.entities.get<Raider>(id).patrol = patrol_round(world, middle, number);
}

/// Of those that are posted nearest to a colony.
int count_of(const World& world, Species species, SideId colony) {
    return int(std::ranges::count_if(world.entities.owners<Raider>(), [&](EntityId id) {
        return world.entities.get<Creature>(id).species == species &&
               nearest_colony(world, world.entities.get<Raider>(id).post) == colony;
    }));
}

/// How much faster than in the dark, in per cent, a colony's lights make a camp work.
int glow_percent(const World& world, const Side& colony) {
    return std::min(glow_of(world, colony) / world.tuning().raids.glow_per_percent,
                    world.tuning().raids.most_glow_percent);
}

} // namespace

void found_faction_camp(World& world, Side& faction, const Side& colony) {
    const FactionRules& camp = world.content->rules_of(*faction.faction);
    const std::optional<Tile> site = choose_site(world, camp, colony);
    if (!site) return;
    const std::vector<Tile> pieces = pitch_camp(world, *site, camp.pieces, SideId::none);
    if (faction.intelligence.camps.empty()) faction.home = *site;
    faction.intelligence.camps.push_back(*site);
    if (faction.map.exists()) survey(world, faction.id, *site, 2 * camp_reach);
    found_faction_map(world, faction.id);
    for (const Tile tile : pieces) {
        const KindRules& rules = world.rules_at(tile);
        if (rules.spawner && faction.faction == FactionId{})
            faction.intelligence.fixtures.push_back({tile, world.board.objects[tile]});
        // Cordex tracked these pieces of the ship too.
        if (rules.yields.any()) survey(world, colony.id, tile, 1);
        for (int i = 0; rules.spawner && i < rules.spawner->starts_with; ++i)
            produce(world, tile, rules.spawner->produces);
    }
}

void produce_raiders(World& world) {
    const std::int64_t nights = std::max(0, world.clock.night() - 1);
    world.entities.each<Spawner>([&](EntityId id, Spawner& spawner) {
        const Tile at = world.place_of(id);
        const Side& colony = world.side(nearest_colony(world, at));
        // Raids that grew for ever would kill a colony that has already won.
        if (colony.outcome == Outcome::won) return;
        const SpawnerKind& kind = *world.rules_at(at).spawner;
        const FactionRules& faction =
            world.content->rules_of(*world.content->rules_of(kind.produces).faction);
        spawner.progress += 100 + glow_percent(world, colony) + nights * faction.percent_faster_each_night;
        if (spawner.progress < std::int64_t{100} * kind.every_hours * ticks_per_hour) return;
        spawner.progress = 0;
        if (count_of(world, kind.produces, colony.id) < kind.keeps) produce(world, at, kind.produces);
    });
}

} // namespace colony
