#include "colony/terrain/stages/diamond_square.hpp"

namespace colony {
namespace {

constexpr int lattice = 32;
constexpr int first_spread = 1000;

constexpr std::array<Tile, 4> diagonals{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// Sets every `step`th point from `first` to the mean of its neighbours half a step away, give or take.
void displace(Grid<std::int16_t>& relief, Tile first, int step, const std::array<Tile, 4>& ways, int spread,
              Random& random) {
    for (Tile at = first; at.y < relief.size().height; at.y += step) {
        for (at.x = first.x; at.x < relief.size().width; at.x += step) {
            int sum = 0;
            int count = 0;
            for (const Tile way : ways) {
                const Tile from = at + way * (step / 2);
                if (!relief.contains(from)) continue;
                sum += relief[from];
                ++count;
            }
            relief[at] = std::int16_t(sum / count + random.between(-spread, spread));
        }
    }
}

} // namespace

Grid<std::int16_t> diamond_square(Size size, Random& random) {
    const auto whole_cells = [](int side) { return (side + lattice - 2) / lattice * lattice + 1; };
    Grid<std::int16_t> relief({whole_cells(size.width), whole_cells(size.height)});
    for (int y = 0; y < relief.size().height; y += lattice) {
        for (int x = 0; x < relief.size().width; x += lattice) {
            relief[{x, y}] = std::int16_t(random.between(-first_spread, first_spread));
        }
    }
    int spread = first_spread * 3 / 5;
    for (int step = lattice; step > 1; step /= 2) {
        displace(relief, {step / 2, step / 2}, step, diagonals, spread, random);
        displace(relief, {step / 2, 0}, step, sides, spread * 3 / 4, random);
        displace(relief, {0, step / 2}, step, sides, spread * 3 / 4, random);
        // Less than the usual half, or rounding to whole heights would fray every contour.
        spread = spread * 2 / 5;
    }
    Grid<std::int16_t> cropped(size);
    for (const Tile at : cropped.tiles()) cropped[at] = relief[at];
    return cropped;
}

} // namespace colony
