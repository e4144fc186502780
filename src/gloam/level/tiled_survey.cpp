#include "gloam/level/tiled_survey.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "gloam/import/tiled/shapes.hpp"
#include "gloam/import/tiled/walls/properties.hpp"

namespace gloam {
namespace {

/// What one tile or shape says of the ground under it. Whatever it leaves open stays as lower layers had it.
struct Claim {
    const LevelKind* kind = nullptr;
    std::optional<bool> blocks_movement;
    std::optional<bool> blocks_sight;
    std::optional<bool> roofed;

    [[nodiscard]] bool empty() const { return !kind && !blocks_movement && !blocks_sight && !roofed; }
};

class Surveyor {
public:
    Surveyor(tiled::Map& map, const std::map<char32_t, LevelKind>& legend, Terrain& terrain)
        : map_(map), legend_(legend), terrain_(terrain), kinds_(map.size), roofs_(map.size) {}

    void survey(const tiled::FoundWalls& walls) {
        for (const Tile tile : Rect::of(map_.size))
            kinds_[tile] = blocking(KindIndex::floor, walls.stops_feet[tile], walls.stops_sight[tile]);
        for (const tiled::Layer& layer : map_.layers) {
            tiled::within(layer.title(), [&] {
                add_tiles(layer);
                for (const tiled::Object& object : layer.objects)
                    tiled::within(object.title(), [&] { add_object(layer, object); });
            });
        }
        terrain_.fill([&](Tile tile) {
            return map_.lattice.is_within(tile, map_.frame) ? TileState{kinds_[tile], false, roofs_[tile]}
                                                            : TileState{KindIndex::nothing};
        });
    }

private:
    Claim claim_of(const tiled::Properties& properties) {
        Claim claim{.roofed = flag_in(properties, "roof")};
        for (const auto& table : properties.tables) {
            const tiled::Properties own{{table}};
            // A kind brings its own rules: a door on a layer of walls is still a door.
            if (const LevelKind* kind = kind_named(own, legend_)) {
                claim = {kind, {}, {}, claim.roofed};
            } else if (const std::optional<std::string> word = word_in(own, "kind")) {
                map_.warnings.add(
                    fmt::format("the legend has no kind named \"{}\", so it is ignored", *word));
            }
            if (const auto flag = flag_in(own, "blocks_movement")) claim.blocks_movement = flag;
            if (const auto flag = flag_in(own, "blocks_sight")) claim.blocks_sight = flag;
        }
        return claim;
    }

    void add_tiles(const tiled::Layer& layer) {
        std::unordered_map<const tiled::TileDetails*, Claim> claims;
        for (const Tile cell : layer.gids.tiles()) {
            const std::optional<tiled::PlacedTile> tile = map_.tilesets.find(layer.gids[cell]);
            if (!tile) continue;
            const auto [entry, fresh] = claims.try_emplace(&tile->details());
            if (fresh) {
                entry->second = tiled::within(
                    fmt::format("tile {} of \"{}\"", tile->id, tile->tileset->name),
                    [&] { return claim_of(layer.properties.with(tile->details().properties)); });
            }
            apply(entry->second, layer.first + cell);
        }
    }

    void add_object(const tiled::Layer& layer, const tiled::Object& object) {
        const Claim claim = claim_of(layer.properties.with(object.properties));
        if (!claim.empty())
            tiled::each_tile_of(object, map_.size, marked_, [&](Tile tile) { apply(claim, tile); });
    }

    void apply(const Claim& claim, Tile tile) {
        if (claim.roofed) roofs_.set(tile, *claim.roofed);
        KindIndex& kind = kinds_[tile];
        if (claim.kind) {
            const auto [index, fresh] = indices_.try_emplace(claim.kind);
            kind = fresh ? index->second = terrain_.index_of(*claim.kind) : index->second;
        }
        kind = blocking(kind, claim.blocks_movement.value_or(terrain_[kind].blocks_movement),
                        claim.blocks_sight.value_or(terrain_[kind].blocks_sight));
    }

    /// The kind, changed to block just so much.
    KindIndex blocking(KindIndex base, bool movement, bool sight) {
        const LevelKind& kind = terrain_[base];
        if (kind.blocks_movement == movement && kind.blocks_sight == sight) return base;
        const auto [entry, fresh] = variants_.try_emplace({base, movement, sight});
        if (!fresh) return entry->second;
        LevelKind changed = kind.door || kind.cover ? kind : legend_.at(movement && sight ? U'#' : U'.');
        if (!kind.door && !kind.cover && movement != sight) {
            changed.name = movement ? "obstacle" : "screen";
            changed.colour = mixed(changed.colour, legend_.at(U'#').colour, 2, 3);
            changed.glyph = movement ? U'■' : U':';
        }
        changed.blocks_movement = movement;
        changed.blocks_sight = sight;
        return entry->second = terrain_.index_of(changed);
    }

    tiled::Map& map_;
    const std::map<char32_t, LevelKind>& legend_;
    Terrain& terrain_;
    Grid<KindIndex> kinds_;
    BitGrid roofs_;
    std::map<const LevelKind*, KindIndex> indices_;
    std::map<std::tuple<KindIndex, bool, bool>, KindIndex> variants_;
    Budget marked_{1 << 26, "tiles under marked shapes"};
};

} // namespace

const LevelKind* kind_named(const tiled::Properties& properties,
                            const std::map<char32_t, LevelKind>& legend) {
    std::optional<std::string> word = word_in(properties, "kind");
    if (!word) word = word_in(properties, implied_kind);
    // This is the colony game's word for it, so that one map serves both.
    if (word == "tall_grass") word = "cover";
    for (const auto& [character, kind] : legend) {
        if (word == tiled::lower_case(kind.name)) return &kind;
    }
    return nullptr;
}

void survey(tiled::Map& map, const tiled::FoundWalls& walls, const std::map<char32_t, LevelKind>& legend,
            Terrain& terrain) {
    Surveyor(map, legend, terrain).survey(walls);
}

} // namespace gloam
