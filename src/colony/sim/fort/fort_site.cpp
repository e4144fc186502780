#include "colony/sim/fort/fort_site.hpp"

#include <cmath>

#include "colony/sim/economy/objects.hpp"
#include "colony/sim/fort/fort_plan.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/raids/raids.hpp"
#include "gloam/field/flow_map.hpp"

namespace colony {
namespace {

bool allows_forts(const Content& content) {
    if (std::ranges::none_of(content.factions.front().pieces, &CampPiece::or_fort)) return false;
    for (std::size_t piece = 0; piece < std::size_t(Piece::ruin_wall); ++piece) {
        if (content.kinds_for(Piece(piece)).empty()) return false;
    }
    return content.has_part(content.rules_of(content.kinds_for(Piece::prize).back()).yields) &&
           content.raider_that(Trait::patrols);
}

/// What it would spoil to build over a tile.
int harm_at(const World& world, Tile tile) {
    constexpr int forbidden = 100'000;
    const Stack stack = world.board.at(tile);
    const TileKinds& kinds = world.kinds();
    if (stack.owner != SideId::none || kinds[stack.object].bounds_map) return forbidden;
    if (kinds[stack.feature].spans) return 400;
    return kinds[stack.ground].blocks_movement ? 10 : kinds[stack.object].shape == Shape::block ? 2 : 0;
}

/// The sum of that over any square, from a table of running totals.
class Harm {
public:
    Harm(const World& world, const Rect& area)
        : area_(area), sums_({area.size().width + 1, area.size().height + 1}) {
        for (const Tile at : Rect::of(area.size())) {
            sums_[at + Tile{1, 1}] = harm_at(world, at + Tile{area.left, area.top}) + sums_[at + Tile{0, 1}] +
                                     sums_[at + Tile{1, 0}] - sums_[at];
        }
    }

    [[nodiscard]] std::int64_t within(const Rect& part) const {
        const auto sum = [&](int x, int y) { return sums_[{x - area_.left, y - area_.top}]; };
        return sum(part.right, part.bottom) - sum(part.left, part.bottom) - sum(part.right, part.top) +
               sum(part.left, part.top);
    }

private:
    Rect area_;
    Grid<std::int64_t> sums_;
};

struct Site {
    Tile middle;
    Tile approach; ///< Where the shortest way from the colony meets it.
};

std::optional<Site> choose_site(const World& world, const Side& colony, std::span<const Tile> pods) {
    const auto& tuning = world.tuning().fort;
    const Rect area =
        Rect::around(colony.home, std::max(tuning.wanted_tiles, tuning.nearest) + 2 * fort_reach)
            .clipped(world.board.size());
    const Tile corner{area.left, area.top};
    BitGrid open(area.size());
    for (const Tile tile : area) open.set(tile - corner, world.level.passage().is_open(tile));
    const Passage land(std::move(open));
    FlowMap walk(area.size());
    walk.add_source(colony.home - corner, {});
    walk.update(land);
    const Harm harm(world, area);

    constexpr std::int64_t too_much = 3000;
    std::optional<Tile> best;
    std::int64_t least = too_much;
    for (const Tile tile : area.grown(-fort_reach)) {
        const std::optional<Flow> flow = walk.at(tile - corner);
        if (!flow) continue;
        const int away = int(std::sqrt(distance_squared(tile, colony.home)));
        const int detour = int(flow->distance / straight_cost) - away;
        const std::int64_t cost =
            harm.within(Rect::around(tile, fort_reach)) +
            std::int64_t{20} * std::abs(steps_between(tile, colony.home) - tuning.wanted_tiles) +
            std::int64_t{4} * detour + tile_noise(tile, world.seed) % 40;
        if (cost >= least) continue;
        const auto is_near = [&](Tile pod) { return steps_between(pod, tile) < tuning.nearest; };
        const auto overlaps = [&](const Fort& fort) {
            return fort.bounds().grown(fort_reach + 4).contains(tile);
        };
        if (std::ranges::any_of(pods, is_near) || std::ranges::any_of(world.forts, overlaps) ||
            nearest_colony(world, tile) != colony.id)
            continue;
        best = tile;
        least = cost;
    }
    if (!best) return std::nullopt;
    Tile approach = *best;
    while (steps_between(approach, *best) <= fort_reach) {
        const std::optional<Direction> step = walk.downhill(land, approach - corner);
        if (!step) break;
        approach = approach + step_of(*step);
    }
    return Site{*best, approach};
}

void stamp(World& world, const FortPlan& plan, Tile corner, Fort& fort) {
    const Content& content = *world.content;
    std::array<std::vector<KindId>, piece_names.size()> kinds;
    for (std::size_t piece = 0; piece < kinds.size(); ++piece) kinds[piece] = content.kinds_for(Piece(piece));
    for (const Tile place : plan.plots.tiles()) {
        const Plot& plot = plan.plots[place];
        const Tile at = corner + place;
        const auto kind_for = [&](std::optional<Piece> piece) {
            if (!piece) return KindId::none;
            const std::vector<KindId>& choices = kinds[std::size_t(*piece)];
            return piece == Piece::clutter ? choices[tile_noise(at, world.seed) % choices.size()]
                                           : choices.back();
        };
        if (!plot.ground) continue;
        if (world.board.objects[at] != KindId::none) remove_object(world, at);
        change_tile(world, at, {kind_for(plot.ground), kind_for(plot.feature)});
        if (!plot.object) continue;
        const KindId kind = kind_for(plot.object);
        place_object(world, at, kind, SideId::none);
        const KindRules& rules = content.rules_of(kind);
        if (rules.machine || rules.stays_open) fort.checked.push_back(at);
        if (rules.health > 0 && rules.faction)
            world.factions().front().intelligence.fixtures.push_back({at, kind});
    }
    for (const Stop& tower : plan.towers) {
        if (Machine* machine = world.entities.find<Machine>(world.first_with<Machine>(corner + tower.at)))
            machine->aim = tower.facing;
    }
}

Fort fort_from(const FortPlan& plan, Tile corner, SideId colony) {
    Fort fort{.colony = colony,
              .first = corner,
              .last = corner + Tile{2 * fort_reach, 2 * fort_reach},
              .prize = corner + plan.prize,
              .bell = corner + plan.bell,
              .stations = plan.stations};
    fort.trouble = fort.prize;
    for (const Tile way : plan.ways_in) fort.ways_in.push_back(corner + way);
    for (Station& station : fort.stations) {
        for (Stop& stop : station.round) stop.at = stop.at + corner;
        if (station.tower) station.tower = *station.tower + corner;
    }
    return fort;
}

} // namespace

bool build_fort(World& world, Side& colony, std::span<const Tile> pods) {
    constexpr int attempts = 200;
    if (!allows_forts(*world.content) || !world.factions().front().is_hostile_to(colony.id)) return false;
    const std::optional<Site> site = choose_site(world, colony, pods);
    if (!site) return false;
    const Rect bounds = Rect::around(site->middle, fort_reach);
    const Tile corner{bounds.left, bounds.top};
    const std::vector<Tile> entries = entries_round(world, colony, bounds);
    // Its own dice keep a fort the same whatever else is rolled before it.
    Random random(scramble(world.seed) + std::uint64_t(colony.id));
    std::optional<FortPlan> plan;
    for (int attempt = 0; attempt < attempts && !plan && !entries.empty(); ++attempt)
        plan = plan_fort(random, site->approach - corner);
    if (!plan) return false;

    Fort fort = fort_from(*plan, corner, colony.id);
    fort.entry =
        std::ranges::min(entries, {}, [&](Tile entry) { return distance_squared(entry, site->middle); });
    fort.wariness = std::min(world.tuning().garrison.guards_for_crash, int(fort.stations.size()));
    stamp(world, *plan, corner, fort);
    world.forts.push_back(std::move(fort));
    colony.threat = Threat{.entries = entries};
    return true;
}

void man_forts(World& world) {
    Side& raiders = world.factions().front();
    for (std::size_t index = 0; index < world.forts.size(); ++index) {
        const Fort& fort = world.forts[index];
        found_faction_map(world, raiders.id);
        if (raiders.intelligence.camps.empty()) raiders.home = fort.prize;
        raiders.intelligence.camps.push_back(fort.ways_in.front());
        for (std::size_t station = 0; station < fort.stations.size(); ++station) {
            if (is_wanted(world, fort, fort.stations[station])) man_station(world, index, station, false);
        }
    }
}

} // namespace colony
