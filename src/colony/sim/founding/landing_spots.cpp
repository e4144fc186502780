#include "colony/sim/founding/landing_spots.hpp"

#include <cmath>
#include <limits>
#include <tuple>

#include "colony/terrain/stages/chamfer.hpp"

namespace colony {
namespace {

/// `seen` covers `within`. A diagonal step needs both its sides open, so four neighbours reach as far as
/// eight.
std::vector<Tile> flood(const Passage& passage, Tile start, const Rect& within, BitGrid& seen) {
    const Tile corner{within.left, within.top};
    std::vector<Tile> tiles{start};
    seen.set(start - corner, true);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        for (const Tile side : sides) {
            const Tile next = tiles[i] + side;
            if (!within.contains(next) || seen[next - corner] || !passage.is_open(next)) continue;
            seen.set(next - corner, true);
            tiles.push_back(next);
        }
    }
    if (!passage.is_open(start)) tiles.erase(tiles.begin());
    return tiles;
}

} // namespace

Grid<std::uint8_t> clearances(const Passage& passage) {
    constexpr std::uint8_t ample = 8;
    Grid<std::uint8_t> room(passage.size());
    const Rect inside = room.tiles().grown(-1);
    for (const Tile tile : room.tiles()) {
        if (passage.is_open(tile)) room[tile] = inside.contains(tile) ? ample : 1;
    }
    chamfer(room, 1, 1);
    return room;
}

std::vector<Tile> reachable_from(const Passage& passage, Tile start, const Rect& within) {
    BitGrid seen(within.size());
    return flood(passage, start, within, seen);
}

std::optional<Tile> roomiest_tile(const Passage& passage) {
    const Rect map = Rect::of(passage.size());
    BitGrid seen(passage.size());
    std::vector<Tile> largest;
    for (const Tile tile : map) {
        if (seen[tile] || !passage.is_open(tile)) continue;
        std::vector<Tile> area = flood(passage, tile, map, seen);
        if (area.size() > largest.size()) largest = std::move(area);
    }
    if (largest.empty()) return std::nullopt;
    const Grid<std::uint8_t> room = clearances(passage);
    const Tile middle{map.right / 2, map.bottom / 2};
    return std::ranges::max(
        largest, {}, [&](Tile tile) { return std::pair(room[tile], -distance_squared(tile, middle)); });
}

std::vector<Tile> spread_spots(const Passage& passage, Tile first, int count) {
    if (count <= 1) return {first};
    constexpr int closest = 16;
    constexpr int farthest = 48;
    const std::vector<Tile> land = reachable_from(passage, first, Rect::of(passage.size()));
    const int spacing = std::clamp(int(std::sqrt(double(land.size()) / count)), closest, farthest);

    // The roomiest tile near the middle of each square of a lattice that is centred on the first site.
    const Tile shift{spacing + spacing / 2 - first.x % spacing, spacing + spacing / 2 - first.y % spacing};
    const auto square_of = [&](Tile tile) {
        return Tile{(tile.x + shift.x) / spacing, (tile.y + shift.y) / spacing};
    };
    const Grid<std::uint8_t> room = clearances(passage);
    Grid<std::optional<Tile>> best({passage.size().width / spacing + 3, passage.size().height / spacing + 3});
    for (const Tile tile : land) {
        const Tile middle = square_of(tile) * spacing + Tile{spacing / 2, spacing / 2} - shift;
        if (steps_between(tile, middle) > spacing / 4 || room[tile] < 2) continue;
        std::optional<Tile>& site = best[square_of(tile)];
        if (!site || room[tile] > room[*site]) site = tile;
    }
    best[square_of(first)] = first;

    std::vector<Tile> sites;
    for (const std::optional<Tile>& site : best.values()) {
        if (site) sites.push_back(*site);
    }
    std::ranges::stable_sort(sites, {}, [&](Tile site) { return distance_squared(site, first); });
    sites.resize(std::min(sites.size(), std::size_t(count)));
    // Creatures are updated in the order of their camps, which is kind to the cache if that is the map's
    // order.
    std::sort(sites.begin() + 1, sites.end(), [&](Tile a, Tile b) {
        return best.size().index_of(square_of(a)) < best.size().index_of(square_of(b));
    });
    return sites;
}

std::optional<Tile> spot_apart_from(const Passage& passage, std::span<const Tile> others, int least,
                                    int wanted, const Rect& favoured) {
    constexpr int enough_room = 5;
    constexpr int clear_of_the_edge = 24;
    const Rect map = Rect::of(passage.size());
    const Grid<std::uint8_t> room = clearances(passage);
    std::optional<Tile> best;
    std::tuple<bool, int, int> best_rank;
    for (const Tile tile : reachable_from(passage, others.front(), map)) {
        int squared = std::numeric_limits<int>::max();
        for (const Tile other : others) squared = std::min(squared, distance_squared(tile, other));
        if (squared < least * least || room[tile] < 2) continue;
        const int inset =
            std::min({tile.x, tile.y, map.right - 1 - tile.x, map.bottom - 1 - tile.y, clear_of_the_edge});
        const std::tuple rank(favoured.contains(tile), std::min<int>(room[tile], enough_room),
                              3 * inset + room[tile] - std::abs(int(std::sqrt(squared)) - wanted));
        if (best && rank <= best_rank) continue;
        best = tile;
        best_rank = rank;
    }
    return best;
}

bool can_block(const Passage& passage, Tile tile) {
    const auto open = [&](int eighth) { return passage.is_open(tile + neighbours[std::size_t(eighth & 7)]); };
    int separate_ways = 0;
    bool any_way = false;
    for (int side = 0; side < 8; side += 2) {
        any_way |= open(side);
        separate_ways += open(side) && !(open(side + 1) && open(side + 2)) ? 1 : 0;
    }
    return any_way && separate_ways <= 1;
}

} // namespace colony
