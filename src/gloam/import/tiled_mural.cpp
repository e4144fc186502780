#include "gloam/import/tiled_mural.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <unordered_map>

#include "gloam/import/tiled_objects.hpp"
#include "gloam/import/tiled_pictures.hpp"

namespace gloam::tiled {
namespace {

/// Light must show on a floor that nobody drew.
constexpr Rgb bare_ground{72, 72, 80};

/// A tile drawn in a box of `size` whose top left is (0, 0). Its texels are still to be filled in.
Stamp stamp_of(const PlacedTile& tile, glm::vec2 texels, glm::vec2 size) {
    glm::vec2 scale = size / texels;
    if (tile.tileset->keeps_aspect) scale = glm::vec2(std::min(scale.x, scale.y));
    glm::vec2 middle = size / 2.F + tile.tileset->offset * scale;
    glm::vec2 across(texels.x * scale.x, 0);
    glm::vec2 down(0, texels.y * scale.y);
    if (tile.transposed) {
        across = {0, across.x};
        down = {down.y, 0};
        // It keeps its bottom left corner.
        middle += (size.y - size.x) / 2;
    }
    const glm::vec2 mirror(tile.mirrored_x ? -1 : 1, tile.mirrored_y ? -1 : 1);
    return {middle - (across + down) * mirror / 2.F, across * mirror, down * mirror};
}

Rgba tint_of(const Layer& layer, float opacity = 1) {
    return {layer.tint, std::uint8_t(std::lround(255 * layer.opacity * opacity))};
}

class Painter {
public:
    Painter(const Map& map, const ReadFile& read, const IsRemovable& is_removable)
        : map_(map), lattice_(map.lattice), pictures_(read), is_removable_(is_removable) {}

    Mural paint() {
        Mural mural{lattice_, map_.size, map_.background.value_or(bare_ground), map_.right_to_left,
                    map_.bottom_to_top};
        for (const Layer& layer : map_.layers) {
            if (!layer.visible || layer.opacity <= 0) continue;
            Coat& coat = mural.coats.emplace_back();
            within(layer.title(), [&] {
                add_tiles(layer, coat);
                for (const Object& object : layer.objects) {
                    if (object.tile && object.visible)
                        within(object.title(), [&] { add_object(layer, object, coat); });
                }
                if (layer.image) add_image(layer, coat);
            });
        }
        pack(mural);
        return mural;
    }

private:
    void add_tiles(const Layer& layer, Coat& coat) {
        coat.first = layer.first;
        coat.cells = Grid<std::uint32_t>(layer.gids.size());
        std::unordered_map<Gid, std::uint32_t> cells;
        for (const Tile at : layer.gids.tiles()) {
            const auto [entry, fresh] = cells.try_emplace(layer.gids[at], 0);
            if (const auto tile = fresh ? map_.tilesets.find(layer.gids[at]) : std::nullopt) {
                add_to_palette(layer, *tile, coat);
                entry->second = std::uint32_t(coat.palette.size());
            }
            coat.cells[at] = entry->second;
        }
    }

    void add_to_palette(const Layer& layer, const PlacedTile& tile, Coat& coat) {
        const Pictures::Index picture = pictures_.of(tile);
        const glm::vec2 texels = pictures_.size_of(picture);
        const glm::vec2 size = tile.tileset->fits_grid ? lattice_.tile_extent() : texels;
        Stamp stamp = stamp_of(tile, texels, size);
        const Rect cell = box_of({0, 0});
        stamp.corner += layer.offset + glm::vec2(cell.left, float(cell.bottom) - size.y);
        stamp.tint = tint_of(layer);
        give_to({0, 0}, layer.properties.with(tile.details().properties), stamp);
        add(stamp, picture, coat.palette);
    }

    void add_object(const Layer& layer, const Object& object, Coat& coat) {
        const Pictures::Index picture = pictures_.of(*object.tile);
        const glm::vec2 texels = pictures_.size_of(picture);
        const glm::vec2 size = object.size.x > 0 && object.size.y > 0 ? object.size : texels;
        const Stamp upright = stamp_of(*object.tile, texels, size);
        const glm::vec2 pivot = size * alignment_of(*object.tile->tileset, lattice_.projection);
        Stamp stamp{object.position + rotated(object, upright.corner - pivot),
                    rotated(object, upright.across), rotated(object, upright.down)};
        stamp.tint = tint_of(layer, object.opacity);
        const Tile foot = tile_under(object.middle());
        if (map_.size.contains(foot)) give_to(foot, layer.properties.with(object.properties), stamp);
        add(stamp, picture, coat.loose);
    }

    void add_image(const Layer& layer, Coat& coat) {
        const Pictures::Index picture = pictures_.of(*layer.image);
        const glm::vec2 size = pictures_.size_of(picture);
        const Size tiles = map_.size;
        const glm::vec2 least(lattice_.to_pixel({0, tiles.height}).x, 0);
        const glm::vec2 most(lattice_.to_pixel({tiles.width, 0}).x,
                             lattice_.to_pixel({tiles.width, tiles.height}).y);
        const glm::bvec2 repeats(layer.repeats_x, layer.repeats_y);
        const glm::vec2 first = glm::mix(layer.offset, least - glm::mod(least - layer.offset, size), repeats);
        Stamp stamp{first, {size.x, 0}, {0, size.y}};
        check_placement(stamp);
        stamp.tint = tint_of(layer);
        const Tile copies = tile_under(glm::mix(glm::vec2(1), glm::ceil((most - first) / size), repeats));
        for (const Tile copy : Rect{0, 0, copies.x, copies.y}) {
            stamp.corner = first + glm::vec2(copy.x, copy.y) * size;
            add(stamp, picture, coat.loose);
        }
    }

    [[nodiscard]] Rect box_of(Tile tile) const {
        const float west = lattice_.to_pixel({tile.x, tile.y + 1}).x;
        const Tile corner = tile_under({west, lattice_.to_pixel({tile.x, tile.y}).y});
        return {corner.x, corner.y, corner.x + lattice_.tile.width, corner.y + lattice_.tile.height};
    }

    /// A wide picture is scenery: it has no owner, and comes out of the fog with the ground that it covers.
    void give_to(Tile owner, const Properties& properties, Stamp& stamp) const {
        constexpr int widest_tiles = 4;
        check_placement(stamp);
        const Rect box = stamp.box();
        if (box.size().width > widest_tiles * lattice_.tile.width ||
            reach_of(stamp, owner, lattice_) > Mural::max_reach)
            return;
        stamp.owner_x = std::int16_t(owner.x);
        stamp.owner_y = std::int16_t(owner.y);
        stamp.flags = Stamp::owned | (box.clipped(box_of(owner)) == box ? 0 : Stamp::overhangs) |
                      (is_removable_(properties) ? Stamp::removable : 0);
    }

    void add(const Stamp& stamp, Pictures::Index picture, std::vector<Stamp>& stamps) {
        stamps_.spend(1);
        stamps.push_back(stamp);
        shown_.push_back(picture);
    }

    void pack(Mural& mural) const {
        PackedSheet packed = pack_sheet(pictures_.all(), Mural::sheet_cell);
        auto picture = shown_.begin();
        const auto fill_in = [&](Stamp& stamp) {
            const Size size = pictures_.all()[*picture].part.size();
            const Tile corner = packed.corners[*picture++];
            stamp.left = std::uint16_t(corner.x);
            stamp.top = std::uint16_t(corner.y);
            stamp.width = std::uint16_t(size.width);
            stamp.height = std::uint16_t(size.height);
        };
        for (Coat& coat : mural.coats) {
            std::ranges::for_each(coat.palette, fill_in);
            std::ranges::for_each(coat.loose, fill_in);
        }
        mural.sheet = std::make_shared<const Atlas>(std::move(packed.atlas));
    }

    const Map& map_;
    const Lattice& lattice_;
    Pictures pictures_;
    const IsRemovable& is_removable_;
    std::vector<Pictures::Index> shown_; ///< By each stamp so far, in the mural's order.
    Budget stamps_{1'000'000, "different tiles, tile objects and repeats of images"};
};

} // namespace

std::shared_ptr<const Mural> paint_mural(const Map& map, const ReadFile& read,
                                         const IsRemovable& is_removable) {
    return finish(Painter(map, read, is_removable).paint());
}

} // namespace gloam::tiled
