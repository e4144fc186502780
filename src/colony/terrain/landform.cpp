#include "colony/terrain/landform.hpp"

#include <algorithm>
#include <limits>

#include "colony/terrain/board.hpp"

namespace colony {
namespace {

constexpr int finest_divisions = 32;
constexpr int greatest_height = std::numeric_limits<std::int16_t>::max();

/// Each corner becomes the mean of the square round it. Past the map's edge, the edge repeats.
template <int Radius>
void blur(const Grid<std::int16_t>& from, Grid<std::int16_t>& to) {
    constexpr int side = 2 * Radius + 1;
    const int width = from.size().width;
    const int height = from.size().height;
    const auto row_at = [&](int y) { return &from[{0, std::clamp(y, 0, height - 1)}]; };
    // Sums down the columns, with room for the edge to repeat.
    std::vector<int> padded(std::size_t(width + side));
    int* const columns = &padded[Radius];
    for (int y = -Radius - 1; y < Radius; ++y) {
        for (int x = 0; x < width; ++x) columns[x] += row_at(y)[x];
    }
    for (int y = 0; y < height; ++y) {
        const std::int16_t* const entering = row_at(y + Radius);
        const std::int16_t* const leaving = row_at(y - Radius - 1);
        for (int x = 0; x < width; ++x) columns[x] += entering[x] - leaving[x];
        std::fill_n(padded.begin(), Radius, columns[0]);
        std::fill_n(columns + width, Radius, columns[width - 1]);
        // The bias rounds negative sums as it does positive ones.
        int sum = side * side / 2 + side * side * greatest_height;
        for (int x = -Radius; x < Radius; ++x) sum += columns[x];
        std::int16_t* const out = &to[{0, y}];
        for (int x = 0; x < width; ++x) {
            sum += columns[x + Radius];
            out[x] = std::int16_t(int(unsigned(sum) / (side * side)) - greatest_height);
            sum -= columns[x - Radius];
        }
    }
}

} // namespace

Landform::Landform(const Board& board, const TileKinds& kinds) {
    const Grid<std::int16_t>& levels = board.corner_heights;
    if (std::ranges::all_of(levels.values(), [](std::int16_t level) { return level == 0; })) return;
    const auto [lowest, highest] = std::ranges::minmax(levels.values());
    // A hillside that falls a long way is less steep, so that a camera can look down it.
    if (highest - lowest > 12) steps_per_level_ = 3;
    const int most_steps = std::max(-lowest, +highest) * steps_per_level_;
    while (divisions_ < finest_divisions && 2 * divisions_ * most_steps <= greatest_height) divisions_ *= 2;
    const int one_level = steps_per_level_ * divisions_;
    const auto scaled = [&](int level) {
        return std::int16_t(std::clamp(level * one_level, -greatest_height, greatest_height));
    };

    std::vector<Tile> kept;
    for (const Tile tile : board.tiles()) {
        if (kinds[board.ground[tile]].blocks_movement) kept.push_back(tile);
    }
    Grid<std::int16_t> corners(levels.size());
    std::ranges::transform(levels.values(), corners.values().begin(), scaled);
    Grid<std::int16_t> blurred(levels.size());
    // The last round is finer, to ease the land down to the shore.
    for (const auto round : {blur<2>, blur<2>, blur<1>}) {
        round(corners, blurred);
        std::swap(corners, blurred);
        for (const Tile tile : kept) {
            for (const Tile corner : Rect{tile.x, tile.y, tile.x + 2, tile.y + 2})
                corners[corner] = scaled(levels[corner]);
        }
    }
    std::ranges::transform(corners.values(), levels.values(), corners.values().begin(),
                           [&](std::int16_t height, int level) {
                               return std::clamp(height, scaled(level - 1), scaled(level + 1));
                           });
    corners_ = std::make_shared<const Grid<std::int16_t>>(std::move(corners));
}

} // namespace colony
