#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <cmath>

#include "gloam/field/flow_map.hpp"
#include "gloam/field/light.hpp"
#include "gloam/field/path_finder.hpp"
#include "gloam/field/toll_path_finder.hpp"
#include "harness.hpp"
#include "maps.hpp"

// libtcod is timed on a plain map, its fastest form, where it cuts corners and so finds shorter ways than
// ours. Our lengths are checked against a second search, not timed, that a callback holds to our rule.

namespace bench {
namespace {

constexpr float peer_diagonal = 1.41F;
/// 1.41 is 0.3% short of a diagonal.
constexpr double length_tolerance = 0.004;
constexpr std::size_t pair_count = 100;

using Dijkstra = std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)>;
using AStar = std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)>;

/// One map, as each side holds it.
struct Course {
    explicit Course(Layout layout) {
        const Opacity walls = walls_of(layout);
        size = walls.size();
        passage = Passage(size);
        map.reset(TCOD_map_new(size.width, size.height));
        for (const Tile tile : Rect::of(size)) {
            passage.set_open(tile, !walls[tile]);
            TCOD_map_set_properties(map.get(), tile.x, tile.y, !walls[tile], !walls[tile]);
        }
        source = {size.width / 2 - 3, size.height / 2 - 3};
        while (walls[source]) ++source.x;
        flow = FlowMap(size);
        flood();
        const auto reached = [this](Tile tile) { return flow.at(tile) ? 1 : 0; };
        for (const Tile tile : Rect::of(size)) tiles_reached += reached(tile);
        require(tiles_reached > size.area() * 3 / 4, "the source is shut off from much of the map");
    }

    void flood() {
        flow.clear();
        flow.add_source(source, SourceId{0});
        flow.update(passage);
    }

    [[nodiscard]] std::vector<Tile> pick_ends() const {
        return pick_tiles(size, 2 * pair_count, [&](Tile tile) { return flow.at(tile).has_value(); });
    }

    [[nodiscard]] Dijkstra search_by_our_rule(Tile from) {
        const auto cost = [](int x, int y, int to_x, int to_y, void* data) {
            const Passage& open = *static_cast<const Passage*>(data);
            return open.is_open({to_x, to_y}) && open.is_open({x, to_y}) && open.is_open({to_x, y}) ? 1.F
                                                                                                    : 0.F;
        };
        Dijkstra search(
            TCOD_dijkstra_new_using_function(size.width, size.height, cost, &passage, peer_diagonal),
            TCOD_dijkstra_delete);
        TCOD_dijkstra_compute(search.get(), from.x, from.y);
        return search;
    }

    Size size;
    Passage passage;
    tcod::MapPtr_ map;
    Tile source; ///< Near the middle.
    FlowMap flow;
    std::size_t tiles_reached = 0;
};

double distance_in(const Dijkstra& search, Tile to) {
    return TCOD_dijkstra_get_distance(search.get(), to.x, to.y);
}

void require_same_length(double ours, double theirs, Tile to) {
    if (std::abs(ours - theirs) <= length_tolerance * ours + 0.01) return;
    require(false,
            fmt::format("our way to {},{} is {:.2f} long, and libtcod's {:.2f}", to.x, to.y, ours, theirs));
}

void require_plausible(double theirs, double ours, Tile from, Tile to) {
    if (theirs >= steps_between(from, to) - 0.01 && theirs <= ours * (1 + length_tolerance) + 0.01) return;
    require(false, fmt::format("cutting corners, libtcod's way to {},{} is {:.2f} long, and ours {:.2f}",
                               to.x, to.y, theirs, ours));
}

Result measure_flow(Layout layout) {
    Course course(layout);
    const Tile source = course.source;
    const Dijkstra peer(TCOD_dijkstra_new(course.map.get(), peer_diagonal), TCOD_dijkstra_delete);
    Result result = alternate(
        [&] { return ms_taken_by([&] { course.flood(); }); },
        [&] { return ms_taken_by([&] { TCOD_dijkstra_compute(peer.get(), source.x, source.y); }); });

    const Dijkstra expected = course.search_by_our_rule(source);
    for (const Tile tile : Rect::of(course.size)) {
        const std::optional<Flow> flow = course.flow.at(tile);
        require(flow.has_value() == (distance_in(expected, tile) >= 0), "the two reach different tiles");
        if (!flow) continue;
        const double ours = double(flow->distance) / straight_cost;
        require_same_length(ours, distance_in(expected, tile), tile);
        require_plausible(distance_in(peer, tile), ours, source, tile);
    }
    result.figures = {{"tiles_reached", double(course.tiles_reached)}};
    return result;
}

double length_walked(const AStar& path, Tile from) {
    double length = 0;
    for (int i = 0; i < TCOD_path_size(path.get()); ++i) {
        Tile next;
        TCOD_path_get(path.get(), i, &next.x, &next.y);
        length += next.x != from.x && next.y != from.y ? peer_diagonal : 1;
        from = next;
    }
    return length;
}

/// Returns the milliseconds that it took to find them all.
double each_pair(std::span<const Tile> ends, auto&& find) {
    bool found = true;
    const double ms = ms_taken_by([&] {
        for (std::size_t i = 0; i < ends.size(); i += 2) found &= find(ends[i], ends[i + 1]);
    });
    require(found, "a path was not found");
    return ms;
}

Result measure_astar(Layout layout) {
    Course course(layout);
    const std::vector<Tile> ends = course.pick_ends();
    PathFinder finder;
    std::vector<Direction> steps;
    const AStar peer(TCOD_path_new_using_map(course.map.get(), peer_diagonal), TCOD_path_delete);
    const auto ours = [&](Tile from, Tile to) { return finder.find(course.passage, from, to, steps); };
    const auto theirs = [&](Tile from, Tile to) {
        return TCOD_path_compute(peer.get(), from.x, from.y, to.x, to.y);
    };
    Result result = alternate([&] { return each_pair(ends, ours); }, [&] { return each_pair(ends, theirs); });

    double ours_total = 0;
    double theirs_total = 0;
    each_pair(ends, [&](Tile from, Tile to) {
        if (!ours(from, to) || !theirs(from, to)) return false;
        require_same_length(length_of(steps), distance_in(course.search_by_our_rule(from), to), to);
        require_plausible(length_walked(peer, from), length_of(steps), from, to);
        ours_total += length_of(steps);
        theirs_total += length_walked(peer, from);
        return true;
    });
    result.figures = {{"ours_mean_length", ours_total / pair_count},
                      {"peer_mean_length", theirs_total / pair_count}};
    return result;
}

/// A dim tile costs one more step, and a lit one three.
Grid<Toll> tolls_of_lamplight(const Course& course) {
    constexpr std::size_t pools = 200;
    const Opacity walls = walls_of(Layout::scatter);
    LampLight light(course.size);
    Random random(3);
    for (std::size_t i = 0; i < pools; ++i) light.add({.at = random.tile_in(Rect::of(course.size))});
    light.update(walls);
    Grid<Toll> tolls(course.size);
    for (const Tile tile : tolls.tiles()) {
        constexpr std::array<PathCost, 3> by_band{0, straight_cost, 3 * straight_cost};
        tolls[tile] =
            walls[tile] ? Toll::blocked() : Toll{by_band[std::size_t(band_of(level_of(light.at(tile))))]};
    }
    return tolls;
}

/// libtcod multiplies a step's length by this.
float peer_toll(int x, int y, int to_x, int to_y, void* data) {
    const Grid<Toll>& tolls = *static_cast<const Grid<Toll>*>(data);
    const PathCost extra = tolls[{to_x, to_y}].extra;
    const bool diagonal = x != to_x && y != to_y;
    if (extra == Toll::forbidden || (diagonal && (tolls[{x, to_y}].solid || tolls[{to_x, y}].solid)))
        return 0;
    return 1 + float(extra) / float(diagonal ? diagonal_cost : straight_cost);
}

Result measure_tolls() {
    const Course course(Layout::scatter);
    const std::vector<Tile> ends = course.pick_ends();
    Grid<Toll> tolls = tolls_of_lamplight(course);
    const TollPathFinder::Tolls toll_at = [&](Tile tile) { return tolls[tile]; };
    TollPathFinder finder;
    std::vector<Direction> steps;
    const AStar peer(TCOD_path_new_using_function(course.size.width, course.size.height, peer_toll, &tolls,
                                                  float(diagonal_cost) / straight_cost),
                     TCOD_path_delete);
    const auto ours = [&](Tile from, Tile to) {
        return finder.find(course.size, toll_at, from, to, steps, int(course.size.area()));
    };
    const auto theirs = [&](Tile from, Tile to) {
        return TCOD_path_compute(peer.get(), from.x, from.y, to.x, to.y);
    };
    Result result = alternate([&] { return each_pair(ends, ours); }, [&] { return each_pair(ends, theirs); });

    const auto cost_from = [&](Tile at) {
        PathCost cost = 0;
        for (const Direction step : steps) cost += cost_of(step) + tolls[at = at + step_of(step)].extra;
        return double(cost) / straight_cost;
    };
    double total = 0;
    each_pair(ends, [&](Tile from, Tile to) {
        if (!ours(from, to) || !theirs(from, to)) return false;
        const double cost = cost_from(from);
        steps.clear();
        for (Tile at = from, next; TCOD_path_walk(peer.get(), &next.x, &next.y, false); at = next)
            steps.push_back(direction_of(next - at));
        require_same_length(cost, cost_from(from), to);
        total += cost;
        return true;
    });
    result.figures = {{"mean_cost", total / pair_count}};
    return result;
}

} // namespace

Rows path_rows() {
    const std::string flow = "a whole flow map from one source; Dijkstra";
    const std::string astar = "100 paths between random tiles; A*";
    return {{"flow-scatter", flow, 5, [] { return measure_flow(Layout::scatter); }},
            {"flow-rooms", flow, 5, [] { return measure_flow(Layout::rooms); }},
            {"astar-scatter", astar, 40, [] { return measure_astar(Layout::scatter); }},
            {"astar-rooms", astar, 15, [] { return measure_astar(Layout::rooms); }},
            {"astar-toll", "100 paths that shun lamplight; A* with the same costs", 5, measure_tolls}};
}

} // namespace bench
