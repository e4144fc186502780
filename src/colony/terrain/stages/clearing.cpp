#include "colony/terrain/stages/clearing.hpp"

#include "colony/terrain/stages/blob.hpp"

namespace colony {

Size clearing_radii(Size map) {
    return {std::min(7, map.width / 5), std::min(5, map.height / 7)};
}

void clear_landing(Land& land) {
    const Size radii = clearing_radii(land.board.size());
    Blob(land.random, land.landing, radii, 18).each_tile(land.inside(), [&](Tile at) {
        land.kept_open.set(at, true);
    });
    const Size scar{(radii.width + 1) / 2, radii.height / 2};
    Blob(land.random, land.landing, scar, 50).each_tile(land.inside(), [&](Tile at) {
        if (land.kept_open[at] && land.is_bare(at)) land.board.ground[at] = land.the.dirt;
    });
}

void fringe_clearing(Land& land) {
    const Size radii = clearing_radii(land.board.size());
    for (const Tile way : neighbours) {
        if (land.random.one_in(5)) continue;
        const int percent = way.x != 0 && way.y != 0 ? 78 : 100;
        const Tile beyond{way.x * (radii.width + 4) * percent / 100,
                          way.y * (radii.height + 3) * percent / 100};
        const Tile centre = land.random.tile_in(Rect::around(land.landing + beyond, 1));
        const KindId kind = land.random.one_in(3) ? land.the.pine : land.the.tree;
        for (int tries = land.random.between(1, radii.height); tries > 0; --tries) {
            const Tile at = land.random.tile_in(Rect::around(centre, 1));
            if (land.inside().contains(at) && land.suits_tree(at)) land.board.objects[at] = kind;
        }
    }
}

} // namespace colony
