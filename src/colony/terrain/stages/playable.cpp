#include "colony/terrain/stages/playable.hpp"

#include <cstdlib>

#include "colony/terrain/stages/clearing.hpp"

namespace colony {
namespace {

constexpr int supply_reach = 20;
constexpr int max_steps_from_pod = 2; // Up or down, in the middle of the camp.

std::optional<Tile> nearest_within(const Land& land, int reach, auto&& wanted) {
    std::optional<Tile> nearest;
    for (const Tile at : Rect::around(land.landing, reach).clipped(land.inside())) {
        if (nearest && distance_squared(at, land.landing) >= distance_squared(*nearest, land.landing))
            continue;
        if (wanted(at)) nearest = at;
    }
    return nearest;
}

std::optional<Tile> nearest_water(const Land& land) {
    const auto is_water = [&](Tile at) { return land.board.at(at).top() == land.the.water; };
    for (int reach = 16; reach <= max_map_side; reach *= 2) {
        if (const std::optional<Tile> water = nearest_within(land, reach, is_water)) return water;
    }
    return std::nullopt;
}

/// The nearest object of either kind. With none in reach, one of the first kind is put where it `suits`.
std::optional<Tile> find_or_place(Land& land, KindId kind, KindId or_kind, auto&& suits) {
    const auto is_supply = [&](Tile at) {
        return land.board.objects[at] == kind || land.board.objects[at] == or_kind;
    };
    if (const std::optional<Tile> found = nearest_within(land, supply_reach, is_supply)) return found;
    // The camp's outermost pieces stand a little beyond the clearing.
    const int camp_reach = clearing_radii(land.board.size()).width * 3 / 2;
    const std::optional<Tile> spot = nearest_within(land, supply_reach, [&](Tile at) {
        return distance_squared(at, land.landing) > camp_reach * camp_reach && suits(at);
    });
    if (spot) land.board.objects[*spot] = kind;
    return spot;
}

/// Rocks stand on dirt. A rock may bring its own where that cannot leave grass hemmed in by dirt.
bool suits_rock(const Land& land, Tile at) {
    if (!land.has_room(at)) return false;
    if (land.board.ground[at] == land.the.dirt) return true;
    for (const Tile near : Rect::around(at, 2).clipped(land.board.size())) {
        if (land.board.ground[near] == land.the.dirt) return false;
    }
    return true;
}

std::optional<Tile> find_or_place_rock(Land& land) {
    bool placed = false;
    const std::optional<Tile> rock = find_or_place(land, land.the.rock, land.the.rock, [&](Tile at) {
        placed = true;
        return suits_rock(land, at);
    });
    if (rock && placed) land.board.ground[*rock] = land.the.dirt;
    return rock;
}

bool has_room_for_pod(const Land& land) {
    for (const Tile at : Rect::around(land.landing, 1)) {
        if (!land.is_walkable(at) || land.board.ground[at] == land.the.water) return false;
    }
    return true;
}

bool is_level_enough(const Land& land) {
    const Size radii = clearing_radii(land.board.size());
    const int level = land.board.height_at(land.landing);
    const Tile reach{(radii.width + 1) / 2, radii.height / 2};
    for (const Tile offset : Rect{-reach.x, -reach.y, reach.x + 1, reach.y + 1}) {
        if (std::abs(land.board.height_at(land.landing + offset) - level) > max_steps_from_pod) return false;
    }
    return true;
}

} // namespace

bool make_playable(Land& land, Bridging bridging) {
    const NaturalKinds& the = land.the;
    const std::array supplies{
        find_or_place(land, the.tree, the.pine, [&](Tile at) { return land.suits_tree(at); }),
        find_or_place(land, the.berry_bush, the.berry_bush,
                      [&](Tile at) { return land.has_room_on(the.grass, at); }),
        find_or_place_rock(land), nearest_water(land)};
    std::vector<Tile> spared;
    for (const std::optional<Tile>& supply : supplies) {
        if (!supply) return false;
        spared.push_back(*supply);
    }
    const auto reach = [&](Tile supply) {
        return open_trail(land, Rect::around(supply, 0), spared, bridging);
    };
    return has_room_for_pod(land) && is_level_enough(land) && std::ranges::all_of(spared, reach) &&
           open_trail(land, land.far_cliffs(), spared, bridging);
}

} // namespace colony
