#include "colony/files/maps/tiled_terrain.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "gloam/import/tiled/shapes.hpp"

namespace colony {
namespace {

/// What one tile or shape says of the ground under it. Whatever it leaves open stays as lower layers had it.
struct Claim {
    KindId kind = KindId::none;
    std::optional<bool> blocks_movement;
    std::optional<bool> blocks_sight;

    [[nodiscard]] bool empty() const { return kind == KindId::none && !blocks_movement && !blocks_sight; }
};

Claim claim_of(const tiled::Properties& properties, const TileKinds& kinds) {
    Claim claim;
    for (const auto& table : properties.tables) {
        const tiled::Properties own{{table}};
        // A kind brings its own rules: a door on a layer of walls is still a door.
        if (const KindId kind = kind_in(own, kinds); kind != KindId::none) claim = {kind, false, false};
        if (const auto flag = flag_in(own, "blocks_movement")) claim.blocks_movement = flag;
        if (const auto flag = flag_in(own, "blocks_sight")) claim.blocks_sight = flag;
    }
    return claim;
}

class Surveyor {
public:
    Surveyor(const tiled::Map& map, const TileKinds& kinds, tiled::FoundWalls& found)
        : map_(map),
          kinds_(kinds),
          landscape_{Board(map.size, kinds.named("ground"))},
          stops_feet_(found.stops_feet),
          stops_sight_(found.stops_sight),
          found_(found),
          has_art_(map.size) {
        landscape_.art.pictured = Grid<Pictured>(map.size);
    }

    Landscape survey() && {
        for (const tiled::Layer& layer : map_.layers) {
            tiled::within(
                layer.title(),
                [&] {
                    add_tiles(layer);
                    for (const tiled::Object& object : layer.objects)
                        tiled::within(
                            object.title(), [&] { add_object(layer, object); }, object.line);
                },
                layer.line);
        }
        for (const Tile at : board_.tiles()) {
            if (!map_.lattice.is_within(at, map_.frame)) apply({.blocks_movement = true}, at, false);
            if (stops_feet_[at] || stops_sight_[at]) add_barrier(at);
            landscape_.art.pictured[at].feature = board_.features[at];
            landscape_.art.pictured[at].object = board_.objects[at];
        }
        return std::move(landscape_);
    }

private:
    void add_tiles(const tiled::Layer& layer) {
        std::unordered_map<const tiled::TileDetails*, Claim> claims;
        for (const Tile cell : layer.gids.tiles()) {
            const std::optional<tiled::PlacedTile> tile = map_.tilesets.find(layer.gids[cell]);
            if (!tile) continue;
            const auto [entry, fresh] = claims.try_emplace(&tile->details());
            if (fresh) {
                entry->second = tiled::within(
                    fmt::format("tile {} of \"{}\"", tile->id, tile->tileset->name),
                    [&] { return claim_of(layer.properties.with(tile->details().properties), kinds_); });
            }
            apply(entry->second, layer.first + cell, layer.visible);
            if (layer.visible) has_art_.set(layer.first + cell, true);
        }
    }

    void add_object(const tiled::Layer& layer, const tiled::Object& object) {
        const Claim claim = claim_of(layer.properties.with(object.properties), kinds_);
        if (claim.empty()) return;
        // One picture is one thing, however wide it is.
        const bool one_thing = object.tile && kinds_[claim.kind].layer == BoardLayer::object;
        if (const Tile at = tile_under(object.middle()); one_thing) {
            if (map_.size.contains(at)) apply(claim, at, layer.visible && object.visible);
            return;
        }
        tiled::each_tile_of(object, map_.size, marked_, [&](Tile at) { apply(claim, at, false); });
    }

    void apply(const Claim& claim, Tile at, bool is_picture) {
        if (claim.blocks_movement) found_.stops_feet.set(at, false);
        if (claim.blocks_movement) stops_feet_.set(at, *claim.blocks_movement);
        if (claim.blocks_sight) stops_sight_.set(at, *claim.blocks_sight);
        if (claim.kind == KindId::none) return;
        const BoardLayer layer = kinds_[claim.kind].layer;
        board_.layer(layer)[at] = claim.kind;
        if (layer == BoardLayer::object) landscape_.art.pictured[at].lifts_off = is_picture && has_art_[at];
    }

    /// Stands a plain kind on the tile for whatever its own kinds do not block already.
    void add_barrier(Tile at) {
        const bool feet = stops_feet_[at] && footing_of(board_.at(at), kinds_) == Footing::walkable;
        const bool sight = stops_sight_[at] && !blocks_sight(board_.at(at), kinds_);
        if (feet && sight) {
            board_.objects[at] = wall_;
        } else if (feet || sight) {
            board_.features[at] = feet ? obstacle_ : screen_;
        }
    }

    const tiled::Map& map_;
    const TileKinds& kinds_;
    KindId wall_ = kinds_.named("wall");
    KindId obstacle_ = kinds_.named("obstacle");
    KindId screen_ = kinds_.named("screen");
    Landscape landscape_;
    Board& board_ = landscape_.board;
    BitGrid stops_feet_;
    BitGrid stops_sight_;
    tiled::FoundWalls& found_;
    BitGrid has_art_;
    Budget marked_{1 << 26, "tiles under marked shapes"};
};

} // namespace

KindId kind_in(const tiled::Properties& properties, const TileKinds& kinds) {
    const std::optional<std::string> name = word_in(properties, "kind");
    return name ? kinds.named(*name) : KindId::none;
}

Landscape lay_terrain(const tiled::Map& map, const TileKinds& kinds, tiled::FoundWalls& found) {
    return Surveyor(map, kinds, found).survey();
}

} // namespace colony
