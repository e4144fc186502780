#pragma once

#include "gloam/level/place/memory.hpp"
#include "gloam/scene/day/look.hpp"

namespace gloam {

/// A level's scene, with its layers by name, bottom first.
struct LevelStage {
    static constexpr std::size_t layer_count = 11;

    LevelStage() {
        scene.lights.emplace();
        scene.layers = {CellLayer{.name = "ground"},
                        MuralLayer{},
                        QuadLayer{.name = "decals", .role = QuadRole::decals},
                        CellLayer{.name = "overlays", .lit = false},
                        QuadLayer{.name = "flat sprites", .ignores_fog = true},
                        QuadLayer{.name = "blocks", .depth_sorted = true},
                        QuadLayer{.name = "raised ground", .depth_sorted = true},
                        MuralLayer{.name = "canopies", .only_hides = true},
                        QuadLayer{.name = "silhouettes", .role = QuadRole::silhouettes, .ignores_fog = true},
                        QuadLayer{.name = "sprites", .depth_sorted = true, .ignores_fog = true},
                        QuadLayer{.name = "glyphs", .ignores_fog = true}};
    }

    [[nodiscard]] Lights& lights() { return *scene.lights; }
    [[nodiscard]] CellLayer& ground() { return std::get<CellLayer>(scene.layers[0]); }
    [[nodiscard]] MuralLayer& mural() { return std::get<MuralLayer>(scene.layers[1]); }
    [[nodiscard]] QuadLayer& decals() { return std::get<QuadLayer>(scene.layers[2]); }
    /// It is left for the instruments to fill.
    [[nodiscard]] CellLayer& overlays() { return std::get<CellLayer>(scene.layers[3]); }
    [[nodiscard]] QuadLayer& flat_sprites() { return std::get<QuadLayer>(scene.layers[4]); }
    /// With whatever else a kind stands on its tile.
    [[nodiscard]] QuadLayer& blocks() { return std::get<QuadLayer>(scene.layers[5]); }
    /// Blocks that wear the picture of the ground, for a camera that turns.
    [[nodiscard]] QuadLayer& raised_ground() { return std::get<QuadLayer>(scene.layers[6]); }
    [[nodiscard]] MuralLayer& canopies() { return std::get<MuralLayer>(scene.layers[7]); }
    [[nodiscard]] QuadLayer& silhouettes() { return std::get<QuadLayer>(scene.layers[8]); }
    [[nodiscard]] QuadLayer& sprites() { return std::get<QuadLayer>(scene.layers[9]); }
    [[nodiscard]] QuadLayer& glyphs() { return std::get<QuadLayer>(scene.layers[10]); }

    Scene scene;
};

/// What tiles are drawn as.
enum class TileArt : std::uint8_t { colours, sprites, glyphs, mural, light_only };

[[nodiscard]] inline bool has_tile_sprites(const Place& place) {
    return !place.options.glyphs && !place.terrain[KindIndex::floor].ground.empty();
}

/// What one scene is painted from. This is the one place that decides what it may show.
struct Shown {
    const Place& place;
    const SideMemory* memory; ///< With none, everything is in sight.
    const LevelView& view;
    TileArt art = TileArt::colours;
    double seconds = 0;

    [[nodiscard]] bool knows(Tile tile) const {
        return memory ? memory->knows(tile) : place.terrain.size().contains(tile);
    }
    [[nodiscard]] bool sees(Tile tile) const { return memory ? memory->sees(tile) : knows(tile); }
    [[nodiscard]] TileState state_at(Tile tile) const {
        return memory ? memory->state_at(place.terrain, tile) : place.terrain.at(tile);
    }
    /// Whether a door is drawn as open, which it is once feet can pass.
    [[nodiscard]] bool looks_open(Tile tile) const { return gap_at(tile) >= 0.5F; }
    [[nodiscard]] float gap_at(Tile tile) const {
        return !state_at(tile).open ? 0 : sees(tile) ? *place.terrain.door_at(tile) : 1;
    }
    [[nodiscard]] bool makes_out(const auto& target) const {
        return !memory || memory->makes_out(place, target);
    }
    [[nodiscard]] bool owns(LevelViewerId viewer) const {
        return memory && viewer && place.viewers.at(viewer).part.side == memory->side();
    }
    /// Grows when what is shown of any of these tiles changes.
    [[nodiscard]] std::uint64_t changes_within(const Rect& tiles) const {
        return (memory ? memory->tile_changes() : place.terrain.changes()).within(tiles);
    }
};

} // namespace gloam
