#include "colony/sim/fort/draft.hpp"

#include "gloam/field/toll_path_finder.hpp"

namespace colony {
namespace {

/// The way in which the most open ground lies.
Direction best_aim(const Draft& draft, Tile from) {
    std::array<int, neighbours.size()> open{};
    for (std::size_t way = 0; way < open.size(); ++way) {
        for (Tile tile = from + neighbours[way];
             draft.is_open(tile) && draft.plots[tile].is_inside && !draft.plots[tile].object;
             tile = tile + neighbours[way])
            ++open[way];
    }
    const auto spread = [&](std::size_t way) {
        return 2 * open[way] + open[(way + 1) % 8] + open[(way + 7) % 8];
    };
    std::size_t best = 0;
    for (std::size_t way = 1; way < open.size(); ++way) {
        if (spread(way) > spread(best)) best = way;
    }
    return Direction(best);
}

void add_tower(Draft& draft, Tile at, Direction aim, Tile lookout) {
    draft.put(at, Piece::tower);
    draft.keep(Rect::around(at, 1));
    draft.towers.push_back({at, aim});
    draft.stations.push_back({.watch = Watch::lookout, .round = {{lookout, aim}}, .tower = at});
}

/// Treads the way between two stops into the ground. Paths run together where they can.
bool wear_path(Draft& draft, TollPathFinder& finder, Tile from, Tile to) {
    const bool is_outside = !draft.plots[from].is_inside && !draft.plots[to].is_inside;
    const auto tolls = [&](Tile tile) {
        const Plot& plot = draft.plots[tile];
        if (!draft.is_open(tile) || plot.object == Piece::hiding_place || tile == draft.back_way.at ||
            (is_outside && plot.is_inside))
            return Toll::blocked();
        if (plot.ground == Piece::path) return Toll{};
        const bool by_wall =
            !std::ranges::all_of(sides, [&](Tile side) { return draft.is_open(tile + side); });
        // Only the keeper has any business in the keep.
        const bool in_keep = steps_between(tile, draft.prize) < 4;
        return Toll{straight_cost * (in_keep ? 8 : by_wall ? 2 : 1)};
    };
    std::vector<Direction> steps;
    if (!finder.find(fort_size, std::cref(tolls), from, to, steps, int(fort_size.area()))) return false;
    const auto tread = [&](Tile tile) {
        if (draft.plots[tile].ground == Piece::yard) draft.plots[tile].ground = Piece::path;
    };
    tread(from);
    for (const Direction step : steps) {
        if (is_diagonal(step)) tread({from.x, from.y + step_of(step).y});
        tread(from = from + step_of(step));
    }
    return true;
}

/// The places that a sentry has reason to go and look at.
std::vector<Stop> sights_of(Draft& draft) {
    std::vector<Stop> sights;
    const auto facing = [&](const Opening& way, int tiles) {
        if (draft.is_open(way.within(tiles)))
            sights.push_back({way.within(tiles), turned(way.inwards, tiles > 0 ? 4 : 0)});
    };
    facing(draft.postern, 2);
    for (const Opening& door : draft.hut_doors) facing(door, -1);
    for (const Opening& gate : draft.gates) facing(gate, 4);
    for (const Tile fire : draft.fires) {
        const Direction inwards = direction_of(fort_middle - fire);
        if (draft.is_open(fire + step_of(inwards))) sights.push_back({fire + step_of(inwards), inwards});
    }
    std::vector<Tile> taken{draft.prize};
    for (const Stop& sight : sights) taken.push_back(sight.at);
    for (int count = 0; count < 2; ++count) {
        const std::optional<Tile> corner =
            draft.pick(1, 6, [&](Tile tile) { return nearest_squared(tile, taken); });
        if (!corner) break;
        sights.push_back({*corner, best_aim(draft, *corner)});
        taken.push_back(*corner);
    }
    return sights;
}

/// It takes in the sights that are nearest to one, so that each sentry has a part of the fort.
std::vector<Stop> round_from(Draft& draft, std::vector<Stop> sights, Tile start) {
    std::ranges::stable_sort(sights, {},
                             [&](const Stop& sight) { return distance_squared(sight.at, start); });
    sights.resize(std::min(sights.size(), std::size_t(draft.random.between(3, 4))));
    return sights;
}

/// Along the outside of the palisade, from the main gate to the postern and back.
std::vector<Stop> outer_round(const Draft& draft) {
    const Opening& gate = draft.gates.front();
    return {{gate.within(-2), turned(gate.inwards, 4)},
            {draft.postern.within(-2), turned(draft.postern.inwards, 4)}};
}

} // namespace

bool set_lights(Draft& draft) {
    std::vector<Tile> lights{draft.prize, draft.back_way.at};
    for (const Opening& gate : draft.gates) {
        for (const int side : {-2, 2}) {
            const Tile tile = gate.within(1) + gate.across() * side;
            if (!draft.is_free(Rect::around(tile, 0))) return false;
            draft.put(tile, Piece::fire);
        }
        draft.stations.push_back(
            {.watch = Watch::gate, .round = {{gate.within(2), turned(gate.inwards, 4)}}});
        lights.push_back(gate.at);
    }
    const Opening& gate = draft.gates.front();
    const int hand = draft.random.one_in(2) ? 1 : -1;
    const Tile outer = gate.within(-1) + gate.across() * (3 * hand);
    if (!draft.is_open(outer) || !draft.is_open(outer - step_of(gate.inwards))) return false;
    add_tower(draft, outer, turned(gate.inwards, 4), outer - step_of(gate.inwards));

    const auto apart = [&](Tile tile) { return nearest_squared(tile, lights); };
    for (int count = draft.random.between(1, 2); count > 0; --count) {
        const std::optional<Tile> tile = draft.pick(1, 8, apart);
        if (!tile) return false;
        const Direction aim = best_aim(draft, *tile);
        // To the north of it, the tower would hide its lookout.
        add_tower(draft, *tile, aim, *tile + Tile{step_of(aim).x < 0 ? -1 : 1, 0});
        lights.push_back(*tile);
    }
    for (int count = draft.random.between(2, 3); count > 0; --count) {
        const std::optional<Tile> tile = draft.pick(1, 8, apart);
        if (!tile) break;
        draft.put(*tile, Piece::fire);
        // More loot stands by the first of them.
        if (draft.fires.empty())
            draft.put(*tile + step_of(turned(direction_of(fort_middle - *tile), 4)), Piece::loot);
        draft.keep(Rect::around(*tile, 1));
        draft.fires.push_back(*tile);
        lights.push_back(*tile);
    }
    const std::optional<Tile> bell =
        draft.pick(1, 6, [&](Tile tile) { return -distance_squared(tile, gate.within(8)); });
    if (!bell) return false;
    draft.put(draft.bell = *bell, Piece::bell);
    draft.keep(Rect::around(*bell, 1));
    return true;
}

bool set_rounds(Draft& draft) {
    const std::vector<Stop> sights = sights_of(draft);
    const Opening& way = draft.keep_ways.front();
    // The keeper's other stop is far enough for a thief to do the work meanwhile, and no farther.
    constexpr int errand_tiles = 12;
    const Stop errand = std::ranges::min(sights, {}, [&](const Stop& sight) {
        return std::abs(steps_between(sight.at, way.at) + 4 - errand_tiles);
    });
    draft.stations.push_back(
        {.watch = Watch::keeper, .round = {{draft.prize - step_of(way.inwards) * 2, way.inwards}, errand}});
    draft.stations.push_back({.round = outer_round(draft)});
    std::vector<Tile> starts;
    for (const int extra : {0, 0, 1, 2, 3, 4, 5}) {
        const auto salt = draft.random.next();
        const Stop start = std::ranges::max(sights, {}, [&](const Stop& sight) {
            return nearest_squared(sight.at, starts) + int(tile_noise(sight.at, salt) % 16);
        });
        starts.push_back(start.at);
        draft.stations.push_back({.round = round_from(draft, sights, start.at), .extra = extra});
    }
    TollPathFinder finder;
    for (const Station& station : draft.stations) {
        for (std::size_t i = 0; i < station.round.size(); ++i) {
            const Tile at = station.round[i].at;
            if (!draft.is_open(at)) return false;
            draft.keep(Rect::around(at, 0));
            const Tile next = station.round[(i + 1) % station.round.size()].at;
            if (at != next && station.extra <= 1 && !wear_path(draft, finder, at, next)) return false;
        }
    }
    const Opening& gate = draft.gates.front();
    return wear_path(draft, finder, gate.within(-3), gate.within(4));
}

} // namespace colony
