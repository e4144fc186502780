#include "colony/terrain/stages/climate.hpp"

#include "colony/terrain/stages/chamfer.hpp"
#include "colony/terrain/stages/noise.hpp"

namespace colony {
namespace {

constexpr Climate dry_lowland{.temperature = 17, .moisture = 40};
constexpr int cooling_by_water = 3;
constexpr int wetting_by_water = 45;
constexpr int cooling_at_summit = 12;
constexpr int drying_at_summit = 20;

/// Lower relief than this does not reach a summit's climate.
constexpr int least_summit = 8;

// Distances are in fifths of a tile, since 7/5 is close to the square root of 2.
constexpr int straight = 5;
constexpr int diagonal = 7;
constexpr int water_reach = 18 * straight;

Grid<std::uint8_t> distances_to_water(const Board& board, const TileKinds& kinds) {
    Grid<std::uint8_t> distances(board.size(), water_reach);
    const std::optional<KindId> water = kinds.find("water");
    for (const Tile at : board.tiles()) {
        if (board.ground[at] == water) distances[at] = 0;
    }
    chamfer(distances, straight, diagonal);
    return distances;
}

} // namespace

void derive_climate(Board& board, const TileKinds& kinds) {
    const Grid<std::uint8_t> distances = distances_to_water(board, kinds);
    const auto [lowest, highest] = std::ranges::minmax(board.corner_heights.values());
    const int summit = std::max(highest - lowest, least_summit);
    for (const Tile at : board.tiles()) {
        // Both run from 0 to 256.
        const int altitude = (board.corner_sum(at) - 4 * lowest) * 64 / summit;
        const int nearness = eased(256 - distances[at] * 256 / water_reach);
        const int cooling = (cooling_by_water * nearness + cooling_at_summit * altitude + 128) >> 8;
        const int wetting = (wetting_by_water * nearness - drying_at_summit * altitude + 128) >> 8;
        board.climate[at] = {std::int8_t(dry_lowland.temperature - cooling),
                             std::uint8_t(dry_lowland.moisture + wetting)};
    }
}

} // namespace colony
