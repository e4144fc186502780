#pragma once

#include "colony/sim/components.hpp"
#include "gloam/scene/scene.hpp"

namespace colony {

/// The game's scene, with its layers by name, bottom first.
class Stage {
public:
    Stage() {
        scene.layers = {CellLayer{.name = "ground"},
                        MuralLayer{},
                        QuadLayer{.name = "decals"},
                        QuadLayer{.name = "shadows"},
                        ConeLayer{.name = "cones"},
                        ConeLayer{.name = "cones", .cross_hatched = true},
                        QuadLayer{.name = "sprites", .depth_sorted = true},
                        QuadLayer{.name = "glyphs"},
                        QuadLayer{.name = "air"},
                        QuadLayer{.name = "glow"},
                        CellLayer{.name = "overlays", .lit = false, .opacity = 0}};
    }

    [[nodiscard]] CellLayer& ground() { return std::get<CellLayer>(scene.layers[0]); }
    [[nodiscard]] MuralLayer& mural() { return std::get<MuralLayer>(scene.layers[1]); }
    [[nodiscard]] QuadLayer& decals() { return std::get<QuadLayer>(scene.layers[2]); }
    [[nodiscard]] QuadLayer& shadows() { return std::get<QuadLayer>(scene.layers[3]); }
    [[nodiscard]] ConeLayer& cones(Team team) {
        return std::get<ConeLayer>(scene.layers[4 + std::size_t(team)]);
    }
    [[nodiscard]] QuadLayer& sprites() { return std::get<QuadLayer>(scene.layers[6]); }
    [[nodiscard]] QuadLayer& glyphs() { return std::get<QuadLayer>(scene.layers[7]); }
    /// Over everything that stands: smoke, sparks, and settlers showing through what hides them.
    [[nodiscard]] QuadLayer& air() { return std::get<QuadLayer>(scene.layers[8]); }
    [[nodiscard]] QuadLayer& glow() { return std::get<QuadLayer>(scene.layers[9]); }
    [[nodiscard]] CellLayer& overlays() { return std::get<CellLayer>(scene.layers[10]); }

    Scene scene;
    /// When tiles are too small to draw one by one, a tile of the scene stands for this many a side.
    int stride = 1;
    /// The ground is plain colours, with nothing standing on it.
    bool distant = false;

    /// The board's tiles that the scene draws.
    [[nodiscard]] Rect board_tiles() const {
        const Rect tiles = scene.tiles_in_use();
        return {tiles.left * stride, tiles.top * stride, tiles.right * stride, tiles.bottom * stride};
    }
};

} // namespace colony
