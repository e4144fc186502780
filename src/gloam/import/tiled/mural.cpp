#include "gloam/import/tiled/mural.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/common.hpp>
#include <unordered_map>

#include "gloam/import/tiled/pictures.hpp"
#include "gloam/import/tiled/placement.hpp"

namespace gloam::tiled {
namespace {

/// Light must show on a floor that nobody drew.
constexpr Rgb bare_ground{72, 72, 80};

Rgba tint_of(const Layer& layer, float opacity = 1) {
    return {layer.tint, std::uint8_t(std::lround(255 * layer.opacity * opacity))};
}

struct TimedPicture {
    Pictures::Index picture;
    int milliseconds;
};

class Painter {
public:
    Painter(Map& map, const ReadFile& read, const ArtRoles& roles)
        : map_(map),
          lattice_(map.lattice),
          warnings_(map.warnings),
          pictures_(read, map.warnings),
          roles_(roles) {}

    Mural paint() {
        Mural mural{lattice_, map_.size, map_.background.value_or(bare_ground), map_.right_to_left,
                    map_.bottom_to_top};
        mural.frame = map_.frame;
        for (const Layer& layer : map_.layers) {
            if (!layer.visible || layer.opacity <= 0) continue;
            // Whatever it is called, the lowest layer is what people stand on.
            is_floor_ = mural.coats.empty();
            layer_flags_ = !is_floor_ && roles_.is_overhead(layer) ? Stamp::overhead : 0;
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
            const std::optional<PlacedTile> tile = fresh ? map_.tilesets.find(layer.gids[at]) : std::nullopt;
            if (tile && add_to_palette(layer, *tile, layer.first + at, coat))
                entry->second = std::uint32_t(coat.palette.size());
            coat.cells[at] = entry->second;
        }
    }

    /// Its first frame, if it is animated. `place` names it in a warning.
    std::optional<Pictures::Index> picture_of(const PlacedTile& tile, const std::string& place) {
        const std::vector<AnimationFrame>& frames = tile.details().animation;
        const std::uint32_t id = frames.empty() ? tile.id : frames.front().tile;
        const std::optional<Pictures::Index> picture = pictures_.of(*tile.tileset, id);
        if (picture) return picture;
        stamps_.spend(1);
        if (pictures_.lacks_image(*tile.tileset, id)) return std::nullopt;
        const std::string& name = tile.tileset->name;
        warnings_.add(fmt::format("{}: {} tile {}, so it is left out", place,
                                  name.empty() ? "no tileset has" : "tileset \"" + name + "\" has no", id));
        return std::nullopt;
    }

    /// The bits of a stamp's flags that name its animation.
    std::uint32_t animation_of(const PlacedTile& tile) {
        if (tile.details().animation.size() < 2) return 0;
        const auto [entry, fresh] = animation_numbers_.try_emplace(&tile.details(), 0);
        if (!fresh) return entry->second;
        std::vector<TimedPicture> frames;
        for (const AnimationFrame& frame : tile.details().animation) {
            stamps_.spend(1);
            const std::optional<Pictures::Index> picture = pictures_.of(*tile.tileset, frame.tile);
            if (picture && frame.milliseconds > 0) frames.push_back({*picture, frame.milliseconds});
        }
        if (frames.empty()) return 0;
        animations_.push_back(std::move(frames));
        return entry->second = std::uint32_t(animations_.size()) << Stamp::animation_shift;
    }

    /// Returns whether it has a picture. `first_use` is for a warning.
    bool add_to_palette(const Layer& layer, const PlacedTile& tile, Tile first_use, Coat& coat) {
        const Tile cell = map_.cell_of(first_use);
        const auto picture = picture_of(tile, fmt::format("{}: cell {},{}", layer.title(), cell.x, cell.y));
        if (!picture) return false;
        Stamp stamp = place_in_cell(tile, pictures_.size_of(*picture), layer, map_);
        stamp.tint = tint_of(layer);
        give_to({0, 0}, layer.properties.with(tile.details().properties), stamp);
        const bool tall = !is_floor_ && 4 * stamp.box().size().height > 5 * lattice_.tile.height;
        stamp.flags |= animation_of(tile) | (tall ? Stamp::stands : 0);
        add(stamp, *picture, coat.palette);
        return true;
    }

    void add_object(const Layer& layer, const Object& object, Coat& coat) {
        const auto picture = picture_of(*object.tile, layer.title() + ": " + object.title());
        if (!picture) return;
        Stamp stamp = place_as_object(object, pictures_.size_of(*picture), map_);
        stamp.tint = tint_of(layer, object.opacity);
        check_placement(stamp);
        const Tile foot = tile_under(object.middle());
        if (map_.size.contains(foot)) give_to(foot, layer.properties.with(object.properties), stamp);
        // A wide picture with nothing to bump into is more likely a rug than a house.
        const Size size = stamp.box().size();
        const bool tall = size.height > lattice_.tile.height &&
                          (size.height > size.width || !object.tile->details().shapes.empty());
        stamp.flags |= animation_of(*object.tile) | (tall ? Stamp::stands : 0);
        add(stamp, *picture, coat.loose);
    }

    void add_image(const Layer& layer, Coat& coat) {
        const std::optional<Pictures::Index> picture = pictures_.of(*layer.image);
        if (!picture) return;
        const glm::vec2 size = pictures_.size_of(*picture);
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
            add(stamp, *picture, coat.loose);
        }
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
        stamp.flags = Stamp::owned | (box.clipped(box_of(owner, lattice_)) == box ? 0 : Stamp::overhangs) |
                      (roles_.is_removable(properties) ? Stamp::removable : 0);
    }

    void add(const Stamp& stamp, Pictures::Index picture, std::vector<Stamp>& stamps) {
        stamps_.spend(1);
        stamps.emplace_back(stamp).flags |= layer_flags_;
        shown_.push_back(picture);
    }

    void pack(Mural& mural) const {
        PackedSheet packed = pack_sheet(pictures_.all(), Mural::sheet_cell);
        const auto set_texels = [&](auto& holder, Pictures::Index picture) {
            const Size size = pictures_.all()[picture].part.size();
            holder.left = std::uint16_t(packed.corners[picture].x);
            holder.top = std::uint16_t(packed.corners[picture].y);
            holder.width = std::uint16_t(size.width);
            holder.height = std::uint16_t(size.height);
        };
        for (const std::vector<TimedPicture>& frames : animations_) {
            Animation& animation = mural.animations.emplace_back();
            for (const auto& [picture, milliseconds] : frames)
                set_texels(animation.emplace_back(MuralFrame{.milliseconds = milliseconds}), picture);
        }
        auto picture = shown_.begin();
        const auto fill_in = [&](Stamp& stamp) { set_texels(stamp, *picture++); };
        for (Coat& coat : mural.coats) {
            std::ranges::for_each(coat.palette, fill_in);
            std::ranges::for_each(coat.loose, fill_in);
        }
        mural.sheet = Atlas::frozen(std::move(packed.atlas));
    }

    const Map& map_;
    const Lattice& lattice_;
    Warnings& warnings_;
    Pictures pictures_;
    const ArtRoles& roles_;
    bool is_floor_ = true; ///< These two are of the layer being painted.
    std::uint32_t layer_flags_ = 0;
    std::vector<std::vector<TimedPicture>> animations_;
    std::map<const TileDetails*, std::uint32_t> animation_numbers_;
    std::vector<Pictures::Index> shown_; ///< By each stamp so far, in the mural's order.
    Budget stamps_{1'000'000, "different tiles, tile objects and repeats of images"};
};

} // namespace

std::shared_ptr<const Mural> paint_mural(Map& map, const ReadFile& read, const ArtRoles& roles) {
    return finish(Painter(map, read, roles).paint());
}

} // namespace gloam::tiled
