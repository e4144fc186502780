#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

int glow_of(const World& world, const Power& power, bool only_if_supplied) {
    std::int64_t glow = 0;
    for (const Circuit& circuit : power.circuits) {
        const MachineKind& kind = *world.content->rules_of(circuit.kind).machine;
        if (only_if_supplied && circuit.supply == Supply::shed) continue;
        const int arc_degrees = kind.beam_degrees == 0 ? 360 : kind.beam_degrees;
        glow += std::int64_t{power.installed[std::size_t(circuit.kind)]} * level_of(kind.light) *
                kind.light_radius * kind.light_radius * arc_degrees / 360 * kind.glow_percent / 100;
    }
    return int(std::min<std::int64_t>(glow, 1 << 28));
}

/// Fog and rain hide a glow as they do anything else.
std::int64_t through_weather(const World& world, int glow) {
    return std::int64_t{glow} * world.conditions.now.sight_radius / WeatherKind().sight_radius;
}

void add_points(const World& world, Side& colony, std::int64_t points) {
    Threat& threat = *colony.threat;
    const int enough = world.tuning().search.points;
    threat.search_points = int(std::min<std::int64_t>(enough, threat.search_points + points));
    if (threat.search_points == enough) mark_found(world, colony);
}

} // namespace

int glow_of(const World& world, const Side& colony) {
    return world.is_night() ? glow_of(world, colony.power, true) : 0;
}

int glow_by_night(const World& world, const Side& colony) {
    return glow_of(world, colony.power, false);
}

std::optional<SkyGlow> sky_glow_of(const World& world, const Side& colony, int glow) {
    constexpr int tightest = 3;
    const auto& tuning = world.tuning().search;
    const std::int64_t shown = through_weather(world, glow);
    if (shown == 0 || tuning.glow_to_place / shown > tuning.vaguest_glow_tiles) return std::nullopt;
    const int radius = std::max(tightest, int(tuning.glow_to_place / shown));
    // The camp is not at the middle, or any glow at all would give it away.
    const Tile aside = Random(scramble(world.seed + index_of(colony.id))).tile_in(Rect::around({}, 60));
    const Tile centre = colony.home + Tile{aside.x * radius / 100, aside.y * radius / 100};
    const Size size = world.board.size();
    return SkyGlow{{std::clamp(centre.x, 0, size.width - 1), std::clamp(centre.y, 0, size.height - 1)},
                   radius};
}

int search_pace(const World& world, const Side& colony, int glow) {
    const auto& tuning = world.tuning().search;
    const std::int64_t shown = through_weather(world, glow);
    const int effort =
        tuning.points_per_tick * (colony.journal.tally.part_home ? tuning.robbed_percent : 100) / 100;
    return int(std::min<std::int64_t>(
        tuning.points, (effort + shown / tuning.glow_per_point) * world.hardship().search_percent / 100));
}

int search_percent(const World& world, const Threat& threat) {
    return threat.found ? 100
                        : int(std::min<std::int64_t>(
                              100, std::int64_t{threat.search_points} * 100 / world.tuning().search.points));
}

void search_for(World& world, Side& colony) {
    if (!colony.threat || !world.is_night()) return;
    const int glow = glow_of(world, colony);
    colony.threat->glow = std::max(colony.threat->glow, glow);
    if (!colony.threat->found) add_points(world, colony, search_pace(world, colony, glow));
}

void note_noise(World& world, const Noise& noise, int radius) {
    Side& colony = world.side(noise.side);
    if (!colony.threat || colony.threat->found || !world.is_night() ||
        steps_between(noise.at, colony.home) > world.tuning().combat.leash_tiles)
        return;
    add_points(world, colony,
               std::int64_t{radius} * world.tuning().search.points_per_noise_tile *
                   world.hardship().search_percent / 100);
}

void mark_found(const World& world, Side& colony, bool by_scout) {
    if (!colony.threat || colony.threat->found) return;
    colony.threat->found = world.clock.now;
    colony.journal.record({world.clock.now, EventKind::colony_found, colony.home, by_scout ? 1 : 0});
}

int search_radius(const World& world, const Side& colony) {
    const auto& tuning = world.tuning().search;
    const int percent = colony.threat ? search_percent(world, *colony.threat) : 100;
    return tuning.widest_tiles + (tuning.closest_tiles - tuning.widest_tiles) * percent / 100;
}

Tile next_lookout(const World& world, const Side& colony, Tile scout) {
    const int radius = search_radius(world, colony);
    const Direction way = turned(direction_of(scout - colony.home), 1);
    const Tile wanted = colony.home + step_of(way) * (is_diagonal(way) ? radius * 5 / 7 : radius);
    const Size size = world.board.size();
    const Tile on_map{std::clamp(wanted.x, 0, size.width - 1), std::clamp(wanted.y, 0, size.height - 1)};
    const Passage& passage = world.factions().front().map.passage;
    for (int reach = 0; reach < 8; ++reach) {
        for (const Tile tile : Rect::around(on_map, reach).clipped(size)) {
            if (passage.is_open(tile)) return tile;
        }
    }
    return on_map;
}

bool sees_colony(const World& world, const Side& colony, EntityId scout) {
    const Eyes& eyes = world.entities.get<Eyes>(scout);
    // One whom the land forces across the middle is in a hurry, and not looking.
    if (!world.entities.find<Led>(scout) &&
        steps_between(eyes.basis.at, colony.home) < search_radius(world, colony) * 3 / 5)
        return false;
    return std::ranges::any_of(world.side_of(scout).intelligence.targets, [&](Tile tile) {
        return world.board.owners[tile] == colony.id && world.level.would_spot(eyes, tile);
    });
}

} // namespace colony
