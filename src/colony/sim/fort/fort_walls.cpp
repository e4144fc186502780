#include "colony/sim/fort/draft.hpp"

namespace colony {
namespace {

/// Of cleared ground outside the palisade.
constexpr int apron_tiles = 3;
constexpr int widest = fort_reach - apron_tiles;
constexpr std::array compass{Direction::east, Direction::north, Direction::west, Direction::south};

/// A rectangle with its corners cut off.
struct Lobe {
    Rect area;
    std::array<int, 4> cuts{};

    [[nodiscard]] bool contains(Tile tile) const {
        const int west = tile.x - area.left, east = area.right - 1 - tile.x;
        const int north = tile.y - area.top, south = area.bottom - 1 - tile.y;
        return area.contains(tile) && west + north >= cuts[0] && east + north >= cuts[1] &&
               east + south >= cuts[2] && west + south >= cuts[3];
    }
    [[nodiscard]] bool is_rim(Tile tile) const {
        return contains(tile) &&
               !std::ranges::all_of(neighbours, [&](Tile step) { return contains(tile + step); });
    }
};

Lobe roll_lobe(Random& random, bool is_wide, int roundness) {
    const int length = random.between(widest - 2, widest);
    const int breadth = random.between(7, 12);
    const int shift = random.between(breadth - widest, widest - breadth);
    const Rect area = is_wide ? Rect{fort_middle.x - length, fort_middle.y + shift - breadth,
                                     fort_middle.x + length + 1, fort_middle.y + shift + breadth + 1}
                              : Rect{fort_middle.x + shift - breadth, fort_middle.y - length,
                                     fort_middle.x + shift + breadth + 1, fort_middle.y + length + 1};
    Lobe lobe{area};
    for (int& cut : lobe.cuts) cut = roundness == 0 ? 0 : random.between(roundness - 2, roundness + 1);
    return lobe;
}

bool is_wall(const Draft& draft, Tile tile) {
    return fort_size.contains(tile) && draft.plots[tile].object == Piece::palisade;
}

/// The places where the palisade runs straight, with room behind it.
std::vector<Opening> straight_stretches(const Draft& draft) {
    std::vector<Opening> found;
    for (const Tile tile : draft.plots.tiles()) {
        if (!is_wall(draft, tile)) continue;
        for (const Direction inwards : compass) {
            const Opening place{tile, inwards};
            bool fits = draft.is_free(Rect::around(place.within(3), 2));
            for (int along = -3; along <= 3 && fits; ++along)
                fits = is_wall(draft, tile + place.across() * along) &&
                       !is_wall(draft, place.within(-1) + place.across() * along);
            if (fits) found.push_back(place);
        }
    }
    return found;
}

void open_up(Draft& draft, const Opening& way, int half_width, int depth) {
    for (int along = -half_width; along <= half_width; ++along) {
        draft.plots[way.at + way.across() * along].object.reset();
        for (int tiles = -depth; tiles <= depth; ++tiles)
            draft.keep(Rect::around(way.within(tiles) + way.across() * along, 0));
    }
}

void open_gate(Draft& draft, const Opening& gate) {
    open_up(draft, gate, 1, 3);
    for (const int side : {-2, 2}) draft.put(gate.within(-1) + gate.across() * side, Piece::gatepost);
    draft.gates.push_back(gate);
}

Opening middle_of_side(const Rect& area, Direction inwards) {
    const Tile centre{(area.left + area.right) / 2, (area.top + area.bottom) / 2};
    const Tile step = step_of(inwards);
    return {{step.x == 0  ? centre.x
             : step.x > 0 ? area.left
                          : area.right - 1,
             step.y == 0  ? centre.y
             : step.y > 0 ? area.top
                          : area.bottom - 1},
            inwards};
}

void build(Draft& draft, const Lobe& building, bool is_roofed) {
    for (const Tile tile : building.area) {
        if (building.is_rim(tile)) {
            draft.put(tile, Piece::palisade);
        } else if (building.contains(tile) && is_roofed) {
            draft.plots[tile].ground = Piece::floor;
        }
    }
}

std::optional<Rect> find_lot(Draft& draft, Size size, int tries, Tile far_from) {
    std::vector<Rect> lots;
    for (const Tile corner : draft.plots.tiles()) {
        const Rect lot{corner.x, corner.y, corner.x + size.width, corner.y + size.height};
        if (draft.is_free(lot.grown(1))) lots.push_back(lot);
    }
    const auto away = [&](const Rect& lot) {
        return distance_squared({(lot.left + lot.right) / 2, (lot.top + lot.bottom) / 2}, far_from);
    };
    std::optional<Rect> best;
    for (int i = 0; i < tries && !lots.empty(); ++i) {
        const Rect lot = lots[std::size_t(draft.random.below(int(lots.size())))];
        if (!best || away(lot) > away(*best)) best = lot;
    }
    return best;
}

/// The first is the barracks, the second the store, and the rest hold hay.
void furnish(Draft& draft, const Rect& room, const Opening& door, std::size_t number) {
    std::vector<Tile> tiles;
    for (const Tile tile : room) tiles.push_back(tile);
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return -distance_squared(tile, door.at); });
    if (number == 0) {
        for (const Tile bunk : {tiles[0], tiles[1]}) {
            draft.put(bunk, Piece::bunk);
            draft.stations.push_back({.watch = Watch::reserve, .round = {{bunk, door.inwards}}});
        }
    } else if (number == 1) {
        draft.put(door.within(3), Piece::loot);
        draft.put(tiles[0] == door.within(3) ? tiles[1] : tiles[0], Piece::fire);
    } else {
        draft.put(tiles[0], Piece::hiding_place);
    }
}

} // namespace

bool draw_palisade(Draft& draft, Tile approach) {
    constexpr std::array roundnesses{0, 0, 3, 5, 7};
    const int roundness = roundnesses[std::size_t(draft.random.below(int(roundnesses.size())))];
    const Lobe wide = roll_lobe(draft.random, true, roundness);
    const Lobe tall = roll_lobe(draft.random, false, roundness);
    const auto holds = [&](Tile tile) { return wide.contains(tile) || tall.contains(tile); };
    for (const Tile tile : draft.plots.tiles()) {
        if (!holds(tile)) continue;
        draft.plots[tile].is_inside =
            std::ranges::all_of(neighbours, [&](Tile step) { return holds(tile + step); });
        if (!draft.plots[tile].is_inside) draft.put(tile, Piece::palisade);
        for (const Tile near : Rect::around(tile, apron_tiles)) draft.plots[near].ground = Piece::yard;
    }
    const std::vector<Opening> places = straight_stretches(draft);
    if (places.empty()) return false;
    const auto farthest = [&] {
        const auto salt = draft.random.next();
        const Opening way = std::ranges::max(places, {}, [&](const Opening& place) {
            return nearest_squared(place.at, draft.ways_in) + int(tile_noise(place.at, salt) % 120);
        });
        draft.ways_in.push_back(way.at);
        return way;
    };
    open_gate(draft, std::ranges::min(places, {}, [&](const Opening& place) {
                  return distance_squared(place.at, approach);
              }));
    draft.ways_in.push_back(draft.gates.front().at);
    draft.back_way = farthest();
    draft.postern = farthest();
    open_up(draft, draft.back_way, 0, 2);
    open_up(draft, draft.postern, 0, 2);
    draft.put(draft.postern.at, Piece::door);
    if (draft.random.one_in(3)) open_gate(draft, farthest());
    constexpr int least_apart = 10;
    for (const Tile way : draft.ways_in) {
        const auto is_close = [&](Tile other) { return steps_between(way, other) < least_apart; };
        if (std::ranges::count_if(draft.ways_in, is_close) > 1) return false;
    }
    return true;
}

bool draw_keep(Draft& draft) {
    const int width = 9 + 2 * draft.random.below(2);
    const int height = 9 + 2 * draft.random.below(2);
    const std::optional<Rect> lot = find_lot(draft, {width, height}, 3, draft.gates.front().at);
    if (!lot) return false;
    const int cut = 2 * draft.random.below(2);
    const bool is_roofed = draft.random.one_in(4);
    build(draft, {*lot, {cut, cut, cut, cut}}, is_roofed);
    draft.prize = {(lot->left + lot->right) / 2, (lot->top + lot->bottom) / 2};
    draft.put(draft.prize, Piece::prize);
    const Tile diagonal{2, draft.random.one_in(2) ? 2 : -2};
    for (const int side : {-1, 1}) draft.put(draft.prize + diagonal * side, Piece::fire);
    draft.put(draft.prize + Tile{diagonal.x, -diagonal.y} * (draft.random.one_in(2) ? 1 : -1),
              Piece::hiding_place);

    // The keeper's way faces the main gate. One other is a door, and one more is only a gap.
    std::vector<Opening> ways;
    ways.reserve(compass.size());
    for (const Direction inwards : compass) ways.push_back(middle_of_side(*lot, inwards));
    std::ranges::stable_sort(
        ways, {}, [&](const Opening& way) { return distance_squared(way.at, draft.gates.front().at); });
    ways.erase(ways.begin() + draft.random.between(1, 2));
    for (std::size_t i = 0; i < ways.size(); ++i) open_up(draft, ways[i], i == 0 && !is_roofed ? 1 : 0, 1);
    draft.put(ways[std::size_t(draft.random.between(1, 2))].at, Piece::door);
    draft.keep_ways = ways;
    draft.keep(*lot);
    return true;
}

bool draw_huts(Draft& draft) {
    for (int attempts = draft.random.between(4, 7); attempts > 0; --attempts) {
        const int width = draft.random.between(5, 7);
        const std::optional<Rect> lot =
            find_lot(draft, {width, width == 5 ? draft.random.between(5, 7) : 5}, 2, draft.prize);
        if (!lot) continue;
        build(draft, {*lot}, true);
        const Opening door =
            std::ranges::min(std::array{middle_of_side(*lot, compass[0]), middle_of_side(*lot, compass[1]),
                                        middle_of_side(*lot, compass[2]), middle_of_side(*lot, compass[3])},
                             {}, [&](const Opening& way) { return distance_squared(way.at, fort_middle); });
        open_up(draft, door, 0, 1);
        draft.put(door.at, Piece::door);
        furnish(draft, lot->grown(-1), door, draft.hut_doors.size());
        draft.hut_doors.push_back(door);
    }
    return draft.hut_doors.size() >= 2;
}

void draw_fences(Draft& draft) {
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 11;
    int left = draft.random.between(1, 3);
    for (int attempt = 0; attempt < 400 && left > 0; ++attempt) {
        const Tile start = draft.random.tile_in(draft.plots.tiles());
        const Opening run{start, compass[std::size_t(draft.random.below(4))]};
        if (!is_wall(draft, start)) continue;
        std::vector<Tile> tiles;
        const auto has_room = [&](Tile tile) {
            return draft.is_free(Rect::around(tile, 0)) &&
                   draft.is_free(Rect::around(tile + run.across(), 0)) &&
                   draft.is_free(Rect::around(tile - run.across(), 0));
        };
        while (has_room(run.within(int(tiles.size()) + 1)))
            tiles.push_back(run.within(int(tiles.size()) + 1));
        if (tiles.size() < shortest || tiles.size() > longest ||
            !is_wall(draft, run.within(int(tiles.size()) + 1)))
            continue;
        const auto gap = std::size_t(draft.random.between(1, int(tiles.size()) - 4));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            i >= gap&& i < gap + 3 ? draft.keep(Rect::around(tiles[i], 1))
                                   : draft.put(tiles[i], Piece::palisade);
        }
        --left;
    }
}

} // namespace colony
