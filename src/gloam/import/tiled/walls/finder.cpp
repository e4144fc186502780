#include "gloam/import/tiled/walls/finder.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "gloam/import/tiled/placement.hpp"
#include "gloam/import/tiled/shapes.hpp"
#include "gloam/import/tiled/walls/judge.hpp"

namespace gloam::tiled {
namespace {

class WallFinder {
public:
    WallFinder(const Map& map, const WallChoice& names)
        : map_(map), judge_(names), found_(map.size), hollow_(map.size), seen_over_(map.size) {}

    FoundWalls find() && {
        for (const Layer& layer : map_.layers) {
            within(layer.title(), [&] {
                judge_.begin_layer(layer);
                add_tiles(layer);
                for (const Object& object : layer.objects)
                    within(object.title(), [&] { add_object(object); });
            });
        }
        judge_.require_every_name(map_);
        for (const Tile at : Rect::of(map_.size)) {
            if (hollow_[at]) found_.stops_feet.set(at, true);
            if (seen_over_[at]) found_.stops_sight.set(at, false);
        }
        found_.sources = judge_.sources();
        return std::move(found_);
    }

private:
    void add_tiles(const Layer& layer) {
        std::unordered_map<const TileDetails*, Verdict> verdicts;
        const bool covers = layer.visible && !judge_.is_overhead();
        for (const Tile cell : layer.gids.tiles()) {
            const std::optional<PlacedTile> tile = map_.tilesets.find(layer.gids[cell]);
            if (!tile) continue;
            const auto [entry, fresh] = verdicts.try_emplace(&tile->details());
            if (fresh) entry->second = judge_.of(tile->details());
            const Verdict verdict = entry->second;
            const Tile at = layer.first + cell;
            // What is drawn over water is a bridge or land, unless it blocks in its own right.
            if (covers) {
                hollow_.set(at, false);
                seen_over_.set(at, verdict.low);
            }
            const glm::vec2 texels = tile->tileset->texels_of(tile->id);
            if (verdict.by_shapes && spans_cells(*tile, texels)) {
                Stamp picture = place_in_cell(*tile, texels, layer, map_);
                picture.corner += map_.lattice.to_pixel({at.x, at.y});
                add_shapes(*tile, picture, verdict);
            } else {
                mark(at, verdict);
            }
        }
    }

    void add_object(const Object& object) {
        const Verdict verdict = judge_.of(object);
        if (verdict.barrier == Barrier::none) return;
        if (!verdict.by_shapes || map_.lattice.projection != Projection::top_down)
            return add_outline(object, verdict);
        const glm::vec2 texels = object.tile->tileset->texels_of(object.tile->id);
        add_shapes(*object.tile, place_as_object(object, texels, map_), verdict);
    }

    /// An isometric tile's shapes are drawn round its picture, and say nothing of the ground.
    [[nodiscard]] bool spans_cells(const PlacedTile& tile, glm::vec2 texels) const {
        const glm::vec2 cell = map_.lattice.tile_extent();
        return map_.lattice.projection == Projection::top_down && !tile.tileset->fits_grid &&
               (texels.x > cell.x || texels.y > cell.y);
    }

    void add_shapes(const PlacedTile& tile, const Stamp& picture, const Verdict& verdict) {
        const glm::vec2 texels = tile.tileset->texels_of(tile.id);
        for (const CollisionShape& shape : tile.details().shapes) {
            marked_.spend(shape.outline.size());
            add_outline(lay_on_ground(shape, texels, picture, map_.lattice), verdict);
        }
    }

    void add_outline(const Object& object, const Verdict& verdict) {
        each_tile_of(object, map_.size, marked_, [&](Tile at) { mark(at, verdict); });
    }

    void mark(Tile at, const Verdict& verdict) {
        if (verdict.barrier == Barrier::none) return;
        (verdict.barrier == Barrier::hollow ? hollow_ : found_.stops_feet).set(at, true);
        if (!verdict.low) found_.stops_sight.set(at, true);
    }

    const Map& map_;
    WallJudge judge_;
    FoundWalls found_;
    BitGrid hollow_;    ///< Water or a pit, with nothing drawn over it so far.
    BitGrid seen_over_; ///< Its topmost picture is of something low, whatever says that it blocks.
    Budget marked_{1 << 26, "tiles under collision shapes"};
};

} // namespace

FoundWalls find_walls(const Map& map, const WallChoice& names) {
    return WallFinder(map, names).find();
}

FoundWalls guess_walls(Map& map) {
    FoundWalls found = find_walls(map, std::nullopt);
    for (const Tile at : Rect::of(map.size)) {
        if (!found.stops_feet[at] && map.lattice.is_within(at, map.frame)) return found;
    }
    map.warnings.add(fmt::format("{} would block every tile, and so was not taken for walls",
                                 fmt::join(found.sources, ", ")));
    return FoundWalls(map.size);
}

} // namespace gloam::tiled
