#include "colony/terrain/stages/ponds.hpp"

#include "colony/terrain/stages/blob.hpp"
#include "colony/terrain/stages/clearing.hpp"

namespace colony {
namespace {

constexpr int pond_sites_tried = 24;

/// Water needs a flat tile, with no lower one beside it to spill on to.
bool holds_water(const Land& land, Tile at, int level) {
    if (!land.inside().grown(-1).contains(at) || !land.is_flat(at) || land.board.height_at(at) != level)
        return false;
    return !land.kept_open[at] && std::ranges::all_of(sides, [&](Tile side) {
        return !land.kept_open[at + side] && land.board.height_at(at + side) >= level;
    });
}

Tile roomiest_site(Land& land, const Rect& area) {
    Tile best = land.random.tile_in(area);
    int most = 0;
    for (int tries = 0; tries < pond_sites_tried; ++tries) {
        const Tile site = land.random.tile_in(area);
        int room = 0;
        for (const Tile at : Rect::around(site, 2)) room += holds_water(land, at, land.board.height_at(site));
        if (room > most) {
            most = room;
            best = site;
        }
    }
    return best;
}

void dig_pond(Land& land, const Rect& area) {
    const Size largest = clearing_radii(land.board.size());
    const Tile centre = roomiest_site(land, area);
    const Size radii{land.random.between(largest.width / 2, largest.width - 1),
                     land.random.between(largest.height / 2, largest.height - 1)};
    const int level = land.board.height_at(centre);
    const Noise beaches(land.random, 6);
    Blob(land.random, centre, radii, 45).each_tile(land.inside(), [&](Tile at) {
        if (!holds_water(land, at, level)) return;
        land.board.ground[at] = land.the.water;
        for (const Tile shore : Rect::around(at, 1)) {
            KindId& ground = land.board.ground[shore];
            if (ground == land.the.grass && beaches(shore) > 110) ground = land.the.sand;
        }
    });
}

} // namespace

void dig_ponds(Land& land, int per_128_square) {
    dig_pond(land, Rect::around(land.landing, 16).clipped(land.inside()));
    for (int ponds = scaled_by_area(per_128_square, land.board.size()); ponds > 1; --ponds) {
        dig_pond(land, Rect::around(land.random.tile_in(land.inside()), 10).clipped(land.inside()));
    }
}

} // namespace colony
