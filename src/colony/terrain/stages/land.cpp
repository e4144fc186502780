#include "colony/terrain/stages/land.hpp"

namespace colony {

NaturalKinds::NaturalKinds(const TileKinds& kinds)
    : grass(kinds.named("grass")),
      dirt(kinds.named("dirt")),
      sand(kinds.named("sand")),
      scree(kinds.named("scree")),
      water(kinds.named("water")),
      bridge(kinds.named("bridge")),
      tall_grass(kinds.named("tall_grass")),
      flowers(kinds.named("flowers")),
      pebbles(kinds.named("pebbles")),
      sapling(kinds.named("sapling")),
      cliff(kinds.named("cliff")),
      tree(kinds.named("tree")),
      pine(kinds.named("pine")),
      dead_tree(kinds.named("dead_tree")),
      rock(kinds.named("rock")),
      berry_bush(kinds.named("berry_bush")) {}

Land::Land(Size size, std::uint64_t seed, const TileKinds& all_kinds)
    : kinds(all_kinds), the(all_kinds), random(seed), board(size, the.grass), kept_open(size) {
    for (int x = 0; x < size.width; ++x)
        board.objects[{x, 0}] = board.objects[{x, size.height - 1}] = the.cliff;
    for (int y = 0; y < size.height; ++y)
        board.objects[{0, y}] = board.objects[{size.width - 1, y}] = the.cliff;
}

Rect Land::far_cliffs() const {
    const auto [width, height] = board.size();
    switch (far_side) {
        case Direction::north: return {0, 0, width, 1};
        case Direction::west: return {0, 0, 1, height};
        case Direction::east: return {width - 1, 0, width, height};
        default: return {0, height - 1, width, height};
    }
}

bool Land::is_flat(Tile at) const {
    const Grid<std::int16_t>& corners = board.corner_heights;
    return corners[at] == corners[at + Tile{1, 0}] && corners[at] == corners[at + Tile{0, 1}] &&
           corners[at] == corners[at + Tile{1, 1}];
}

} // namespace colony
