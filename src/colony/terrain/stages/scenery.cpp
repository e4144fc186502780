#include "colony/terrain/stages/scenery.hpp"

#include "colony/terrain/stages/blob.hpp"

namespace colony {
namespace {

bool chance(Land& land, int percent) {
    return percent > 0 && land.random.below(100) < percent;
}

void plant_berry_clumps(Land& land) {
    for (int clumps = scaled_by_area(14, land.board.size()); clumps > 0; --clumps) {
        const Rect clump = Rect::around(land.random.tile_in(land.inside()), 2).clipped(land.inside());
        for (int bushes = land.random.between(3, 6); bushes > 0; --bushes) {
            const Tile at = land.random.tile_in(clump);
            if (land.has_room_on(land.the.grass, at)) land.board.objects[at] = land.the.berry_bush;
        }
    }
}

} // namespace

void lay_outcrops(Land& land) {
    for (int patches = scaled_by_area(12, land.board.size()); patches > 0; --patches) {
        const Tile centre = land.random.tile_in(land.inside());
        const Size radii{land.random.between(3, 6), land.random.between(2, 4)};
        Blob(land.random, centre, radii, 50).each_tile(land.board.tiles(), [&](Tile at) {
            if (land.board.ground[at] != land.the.grass || land.kept_open[at]) return;
            land.board.ground[at] = land.the.dirt;
            const int rock_percent = distance_squared(at, centre) <= 4 ? 24 : 5;
            if (land.has_room(at) && chance(land, rock_percent)) land.board.objects[at] = land.the.rock;
        });
    }
}

void plant_groves(Land& land) {
    constexpr int edge_of_wood = 140;
    const Noise woods(land.random, 13);
    const Noise conifers(land.random, 30);
    for (const Tile at : land.inside()) {
        if (!land.suits_tree(at)) continue;
        const int depth = woods(at) - edge_of_wood;
        if (chance(land, std::min(depth * 3 / 2, 42)) || land.random.one_in(400)) {
            const bool is_pine = conifers(at) + land.random.between(-20, 20) > 138;
            const KindId living = is_pine ? land.the.pine : land.the.tree;
            land.board.objects[at] = land.random.one_in(50) ? land.the.dead_tree : living;
        } else if (depth > -10 && depth < 15 && chance(land, 4)) {
            land.board.features[at] = land.the.sapling;
        }
    }
}

void strew_ground_cover(Land& land) {
    plant_berry_clumps(land);
    const Noise drifts(land.random, 8);
    const Noise blooms(land.random, 6);
    for (const Tile at : land.inside()) {
        if (!land.is_bare(at)) continue;
        KindId& feature = land.board.features[at];
        if (land.board.ground[at] != land.the.grass) {
            if (chance(land, land.board.ground[at] == land.the.sand ? 3 : 7)) feature = land.the.pebbles;
        } else if (!land.kept_open[at] && chance(land, std::min((drifts(at) - 176) * 7, 90))) {
            feature = land.the.tall_grass;
        } else if (chance(land, std::min(blooms(at) - 182, 35)) || land.random.one_in(200)) {
            feature = land.the.flowers;
        }
    }
}

} // namespace colony
