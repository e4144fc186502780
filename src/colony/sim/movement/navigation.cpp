#include "colony/sim/movement/navigation.hpp"

#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/movement/crowding.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/parallel.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

/// It is worth about four steps to go round someone.
constexpr int taken_toll_percent = 400;
constexpr int berth_toll_percent = 500;

/// Enough to get round a river on a map of the usual size, and no more than a hopeless search deserves.
int patience_for(Tile from, Tile to) {
    return std::min(3000 + 400 * steps_between(from, to), 60'000);
}

PathCost toll_of(int percent) {
    return PathCost(percent) * straight_cost / 100;
}

Toll settler_toll(const World& world, const SideMap& map, Tile tile) {
    if (!map.fog.known()[tile]) return {toll_of(world.tuning().movement.unknown_toll_percent)};
    return map.passage.is_open(tile) ? Toll{} : Toll::blocked();
}

Toll raider_toll(const World& world, const Side& faction, Tile tile, const CreatureKind& kind) {
    if (faction.map.passage.is_open(tile)) return {};
    const Stack stack = faction.map.memory[tile];
    if (can_cross(kind, stack, *world.content))
        return {toll_of(world.tuning().war.crossing_toll_percent), true};
    const bool breakable =
        faction.is_hostile_to(stack.owner) && world.content->rules_of(stack.object).health > 0;
    return kind.has(Trait::smashes) && breakable
               ? Toll{toll_of(world.tuning().movement.smashing_toll_percent), true}
               : Toll::blocked();
}

/// Ground that a route goes round if it can.
struct Berth {
    Rect area;

    [[nodiscard]] PathCost toll_at(Tile tile) const {
        return area.contains(tile) ? toll_of(berth_toll_percent) : 0;
    }
};

/// A palisade lies on three sides or more of whatever is inside it, even in line with a gate.
bool is_inside(const World& world, const Side& colony, const Fort& fort, Tile tile) {
    const auto meets_palisade = [&](Tile step) {
        for (Tile at = tile; fort.bounds().contains(at); at = at + step) {
            if (world.content->rules_of(colony.map.memory[at].object).piece == Piece::palisade) return true;
        }
        return false;
    };
    return std::ranges::count_if(sides, meets_palisade) >= 3;
}

/// Settlers keep out of their fort's sight for as long as they can, unless they are sent into it or are
/// already working their way about it.
Berth berth_for(const World& world, const Side& colony, Tile from, Tile to) {
    const Fort* fort = world.fort_of(colony.id);
    if (!fort || world.mission) return {};
    const Rect area = fort->bounds().grown(world.content->settlers.sight_radius - 2);
    const bool goes_straight =
        area.contains(to) && (area.contains(from) || is_inside(world, colony, *fort, to));
    return {goes_straight ? Rect{} : area};
}

/// A scout keeps to its ring, and does not cut across the middle.
Berth berth_for(const World& world, EntityId id, Tile to) {
    const Raider* raider = world.entities.find<Raider>(id);
    if (!raider) return berth_for(world, world.side_of(id), world.place_of(id), to);
    if (raider->errand != Errand::scouting) return {};
    const Side& quarry = world.side(nearest_colony(world, raider->post));
    return {Rect::around(quarry.home, search_radius(world, quarry) * 3 / 5)};
}

/// How exposed a faction believes each tile to be.
class Exposure {
public:
    Exposure(const World& world, const Side& faction) : world_(world), faction_(faction) {
        for (const Watcher& watcher : faction.intelligence.watchers) {
            const Viewer viewer{watcher.at, world.content->settlers.sight_radius};
            watched_.emplace_back(watcher.at,
                                  see(faction.map.opacity, viewer, world.level.cone(watcher.facing)));
        }
    }

    [[nodiscard]] PathCost toll_at(Tile tile) const {
        const auto& tuning = world_.tuning().movement;
        const Band band = band_of(level_of(world_.level.daylight.sky + faction_.intelligence.light.at(tile)));
        const bool cover = world_.content->rules_of(faction_.map.memory[tile].feature).cover;
        const int range = world_.level.spotting_range(band, cover, 100);
        const int percent = band == Band::lit   ? tuning.lit_toll_percent
                            : band == Band::dim ? tuning.dim_toll_percent
                                                : 0;
        PathCost toll = toll_of(percent) / (cover ? 2 : 1);
        for (const auto& [at, view] : watched_) {
            // A tile of margin, since people move.
            if (view.contains(tile) && distance_squared(at, tile) <= (range + 1) * (range + 1))
                toll += toll_of(tuning.watched_toll_percent);
        }
        return toll;
    }

private:
    const World& world_;
    const Side& faction_;
    std::vector<std::pair<Tile, View>> watched_;
};

/// Only someone this close makes a tile worth going round.
constexpr int close_tiles = 3;
constexpr Size close_square{2 * close_tiles + 1, 2 * close_tiles + 1};

[[gnu::always_inline]] inline void prefetch_close_tiles(const World& world, Tile at) {
    for (const Tile tile :
         Rect{at.x, at.y - close_tiles, at.x + 1, at.y + close_tiles + 1}.clipped(world.board.size()))
        world.board.entities.prefetch(tile);
}

/// Whether someone stands on a tile that is close at hand, or an enemy is on it.
bool is_taken(const World& world, EntityId id, const Side& side, Tile from, Tile tile) {
    const EntityId stander = stander_at(world, tile, id);
    return (stander && side.sees(world.entities.get<Creature>(stander))) ||
           (steps_between(from, tile) == 1 && has_enemy_at(world, side, tile));
}

/// Raiders keep out of hiding places, and a round keeps to the worn paths.
PathCost habit_toll(const World& world, Stack stack, bool on_round) {
    if (world.content->rules_of(stack.object).piece == Piece::hiding_place)
        return toll_of(taken_toll_percent);
    const bool strays = on_round && world.content->rules_of(stack.ground).piece != Piece::path;
    return strays ? toll_of(world.tuning().garrison.off_path_toll_percent) : 0;
}

RouteRequest request_for(const World& world, EntityId id, Tile to, bool beside) {
    const bool on_round =
        world.entities.find<Duty>(id) && world.entities.get<Awareness>(id).level == Alertness::unaware;
    return {id, to, beside, on_round, berth_for(world, id, to).area};
}

/// Fills in all but the request.
void search(const World& world, TollPathFinder& finder, RouteAhead& route) {
    const RouteRequest& request = route.request;
    const CreatureKind& kind = world.kind_of(request.id);
    const Side& side = world.side_of(request.id);
    std::optional<Exposure> exposure;
    if (kind.has(Trait::stealthy)) exposure.emplace(world, side);
    const bool shuns_light = kind.has(Trait::shuns_light);
    const Tile from = world.place_of(request.id);
    const Berth berth{request.berth};
    prefetch_close_tiles(world, from);
    route.occupied = route.taken = 0;
    const auto tolls = [&](Tile tile) {
        Toll toll =
            side.is_colony() ? settler_toll(world, side.map, tile) : raider_toll(world, side, tile, kind);
        if (request.beside && tile == request.to) return Toll{0, toll.solid};
        if (toll.extra != Toll::forbidden) toll.extra += berth.toll_at(tile);
        if (toll.solid) return toll;
        const Tile close = tile - from + Tile{close_tiles, close_tiles};
        if (close_square.contains(close) && world.board.entities.any_at(tile)) {
            const std::uint64_t bit = std::uint64_t{1} << close_square.index_of(close);
            route.occupied |= bit;
            if (is_taken(world, request.id, side, from, tile)) {
                route.taken |= bit;
                toll.extra += toll_of(taken_toll_percent);
            }
        }
        if (side.faction) toll.extra += habit_toll(world, side.map.memory[tile], request.on_round);
        if (exposure) toll.extra += exposure->toll_at(tile);
        // Light shows from afar, so this needs no memory.
        if (shuns_light && is_lamplit(world, tile))
            toll.extra += toll_of(world.tuning().movement.shunned_toll_percent);
        return toll;
    };
    route.steps.clear();
    route.found = (request.beside || tolls(request.to).extra != Toll::forbidden) &&
                  finder.find(world.board.size(), std::cref(tolls), from, request.to, route.steps,
                              patience_for(from, request.to));
}

/// Null unless it is just what a search would find now. Those who thought first may have stopped or set off.
const RouteAhead* route_ahead_for(const World& world, const RouteRequest& request) {
    const RoutesAhead& ahead = world.scratch.routes_ahead;
    const std::uint32_t slot = request.id.slot();
    if (slot >= ahead.place_by_slot.size() || ahead.place_by_slot[slot] >= ahead.count) return nullptr;
    const RouteAhead& route = ahead.routes[ahead.place_by_slot[slot]];
    if (route.request != request) return nullptr;
    // They are mostly asked for in order, and the next may still be in another core's cache.
    if (const std::size_t next = ahead.place_by_slot[slot] + 1; next + 1 < ahead.count) {
        __builtin_prefetch(&ahead.routes[next + 1]);
        __builtin_prefetch(&ahead.routes[next + 1].steps);
        __builtin_prefetch(ahead.routes[next].steps.data());
        prefetch_close_tiles(world, world.place_of(ahead.routes[next].request.id));
    }
    const Side& side = world.side_of(request.id);
    const Tile from = world.place_of(request.id);
    for (std::uint64_t left = route.occupied; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        const Tile tile = from + close_square.tile_at(bit) - Tile{close_tiles, close_tiles};
        if (is_taken(world, request.id, side, from, tile) != ((route.taken >> bit & 1) != 0)) return nullptr;
    }
    return &route;
}

bool plan(World& world, EntityId id, Tile to, bool beside) {
    RouteAhead& own = world.scratch.routes_ahead.latest;
    own.request = request_for(world, id, to, beside);
    const RouteAhead* route = route_ahead_for(world, own.request);
    if (!route) {
        search(world, world.scratch.toll_path_finder, own);
        route = &own;
    }
    Walker& walker = world.entities.get<Walker>(id);
    walker.goal = to;
    walker.route.assign(route->steps.rbegin() + (route->found && beside ? 1 : 0), route->steps.rend());
    return !walker.route.empty();
}

/// Whoever is after an enemy, and has no route there, will nearly always ask for one.
void guess_request(const World& world, EntityId id, const Awareness& awareness,
                   std::vector<RouteRequest>& requests) {
    if (awareness.level < Alertness::searching) return;
    const Walker& walker = world.entities.get<Walker>(id);
    if (walker.stepping() || (!walker.route.empty() && walker.goal == awareness.place)) return;
    const Tile at = world.place_of(id);
    if (steps_between(at, awareness.place) <= 1) return;
    const Settler* settler = world.entities.find<Settler>(id);
    if (settler && steps_between(awareness.place, settler->home) <= world.tuning().combat.leash_tiles &&
        !is_too_hurt_to_fight(world, id))
        requests.push_back(request_for(world, id, awareness.place, true));
}

/// Whether a settler has since seen that the next stretch of a hopeful route is blocked.
bool leads_nowhere(const World& world, const SideMap& map, Tile at, const std::vector<Direction>& route) {
    for (std::size_t i = 1; i <= std::min<std::size_t>(route.size(), View::near_radius); ++i) {
        at = at + step_of(route[route.size() - i]);
        if (settler_toll(world, map, at).solid) return true;
    }
    return false;
}

MoveResult travel(World& world, EntityId id, Tile to, bool beside) {
    const Tile at = world.place_of(id);
    Walker& walker = world.entities.get<Walker>(id);
    // Whoever finds their place taken stands beside it.
    if (at == to || (within_reach(world, at, to) && (beside || stander_at(world, to, id)))) {
        walker.route.clear();
        return MoveResult::arrived;
    }
    bool stale = walker.route.empty() || walker.goal != to;
    if (Raider* raider = world.entities.find<Raider>(id)) {
        const std::uint32_t revision = world.side_of(id).intelligence.revision;
        const bool cautious = world.kind_of(id).has(Trait::stealthy) &&
                              (raider->errand == Errand::raiding || raider->errand == Errand::scouting);
        stale |= std::exchange(raider->planned_with, revision) != revision && cautious;
    } else {
        stale = stale || leads_nowhere(world, world.side_of(id).map, at, walker.route);
    }
    return !stale || plan(world, id, to, beside) ? MoveResult::on_the_way : MoveResult::no_way;
}

} // namespace

bool plan_route(World& world, EntityId id, Tile to, int longest_tiles) {
    Walker& walker = world.entities.get<Walker>(id);
    const bool found = world.scratch.path_finder.find(world.side_of(id).map.passage, world.place_of(id), to,
                                                      walker.route, PathCost(longest_tiles) * straight_cost);
    std::ranges::reverse(walker.route);
    walker.goal = to;
    return found;
}

bool route_for(const World& world, const Side& colony, Tile from, Tile to, TollPathFinder& finder,
               std::vector<Direction>& steps) {
    const Berth berth = berth_for(world, colony, from, to);
    const auto tolls = [&](Tile tile) {
        const Toll toll = settler_toll(world, colony.map, tile);
        return tile == to ? Toll{0, toll.solid} : toll.solid ? toll : Toll{toll.extra + berth.toll_at(tile)};
    };
    return finder.find(world.board.size(), std::cref(tolls), from, to, steps, patience_for(from, to));
}

void plan_routes_ahead(World& world) {
    RoutesAhead& ahead = world.scratch.routes_ahead;
    if (threads_for(world) == 1 || !world.has_strangers()) return;
    const std::span<const Awareness> all = world.entities.all<Awareness>();
    const auto guess = [&](std::size_t i, std::vector<RouteRequest>& requests) {
        guess_request(world, world.entities.owners<Awareness>()[i], all[i], requests);
    };
    for (const std::vector<RouteRequest>& requests : gather(world, all.size(), 1024, ahead.requests, guess)) {
        for (const RouteRequest& request : requests) {
            if (ahead.routes.size() == ahead.count) ahead.routes.emplace_back();
            if (ahead.place_by_slot.size() <= request.id.slot())
                ahead.place_by_slot.resize(request.id.slot() + 1);
            ahead.place_by_slot[request.id.slot()] = std::uint32_t(ahead.count);
            ahead.routes[ahead.count++].request = request;
        }
    }
    share_out(world, ahead.count, 16, [&](std::size_t i) {
        thread_local TollPathFinder finder;
        search(world, finder, ahead.routes[i]);
    });
}

void forget_routes_ahead(World& world) {
    world.scratch.routes_ahead.count = 0;
}

MoveResult go_to(World& world, EntityId id, Tile to) {
    return travel(world, id, to, false);
}

MoveResult go_beside(World& world, EntityId id, Tile to) {
    return travel(world, id, to, true);
}

bool within_reach(const World& world, Tile from, Tile to) {
    if (steps_between(from, to) > 1) return false;
    return from.x == to.x || from.y == to.y || world.level.passage().is_open({from.x, to.y}) ||
           world.level.passage().is_open({to.x, from.y});
}

bool is_lamplit(const World& world, Tile tile) {
    return world.is_night() &&
           band_of(level_of(world.level.daylight.sky + world.level.lamps.at(tile))) != Band::dark &&
           world.level.lamps.at(tile) != Rgb{};
}

void halt(World& world, EntityId id) {
    world.entities.get<Walker>(id).route.clear();
}

} // namespace colony
