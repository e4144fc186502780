#pragma once

#include "colony/sim/state/components.hpp"
#include "gloam/scene/scene.hpp"

namespace colony {

/// The game's scene, with its layers by name, bottom first.
class Stage {
public:
    Stage() {
        scene.lights.emplace();
        scene.layers = {CellLayer{.name = "ground"},
                        MuralLayer{},
                        QuadLayer{.name = "decals", .role = QuadRole::decals},
                        QuadLayer{.name = "shadows", .role = QuadRole::shadows},
                        CellLayer{.name = "overlays", .lit = false, .opacity = 0},
                        QuadLayer{.name = "walls", .depth_sorted = true},
                        QuadLayer{.name = "raised art", .depth_sorted = true},
                        QuadLayer{.name = "sprites", .depth_sorted = true},
                        MuralLayer{.name = "roofs", .only_hides = true},
                        QuadLayer{.name = "silhouettes", .role = QuadRole::silhouettes},
                        QuadLayer{.name = "creatures", .depth_sorted = true},
                        QuadLayer{.name = "glyphs"},
                        QuadLayer{.name = "air"}};
        // The Vantage has already decided what is shown.
        for (Layer& layer : scene.layers) {
            if (auto* quads = std::get_if<QuadLayer>(&layer)) quads->ignores_fog = true;
        }
    }

    [[nodiscard]] Lights& lights() { return *scene.lights; }
    [[nodiscard]] CellLayer& ground() { return std::get<CellLayer>(scene.layers[0]); }
    [[nodiscard]] MuralLayer& mural() { return std::get<MuralLayer>(scene.layers[1]); }
    [[nodiscard]] QuadLayer& decals() { return std::get<QuadLayer>(scene.layers[2]); }
    [[nodiscard]] QuadLayer& shadows() { return std::get<QuadLayer>(scene.layers[3]); }
    [[nodiscard]] CellLayer& overlays() { return std::get<CellLayer>(scene.layers[4]); }
    [[nodiscard]] QuadLayer& walls() { return std::get<QuadLayer>(scene.layers[5]); }
    /// Blocks that wear the map's own art.
    [[nodiscard]] QuadLayer& raised_art() { return std::get<QuadLayer>(scene.layers[6]); }
    [[nodiscard]] QuadLayer& sprites() { return std::get<QuadLayer>(scene.layers[7]); }
    /// The map's own art again. It comes after the buildings, so that it hides only creatures.
    [[nodiscard]] MuralLayer& roofs() { return std::get<MuralLayer>(scene.layers[8]); }
    /// Creatures, showing through the walls, roofs and sprites that hide them.
    [[nodiscard]] QuadLayer& silhouettes() { return std::get<QuadLayer>(scene.layers[9]); }
    [[nodiscard]] QuadLayer& creatures() { return std::get<QuadLayer>(scene.layers[10]); }
    [[nodiscard]] QuadLayer& glyphs() { return std::get<QuadLayer>(scene.layers[11]); }
    /// Over everything that stands, such as smoke and sparks.
    [[nodiscard]] QuadLayer& air() { return std::get<QuadLayer>(scene.layers[12]); }

    Scene scene;
    /// When tiles are too small to draw one by one, a tile of the scene stands for this many a side.
    int stride = 1;
    /// The ground is plain colours, with nothing standing on it.
    bool distant = false;
    bool sinks_water = false;

    /// The board's tiles that the scene draws.
    [[nodiscard]] Rect board_tiles() const {
        const Rect tiles = scene.tiles_in_use();
        return {tiles.left * stride, tiles.top * stride, tiles.right * stride, tiles.bottom * stride};
    }
};

} // namespace colony
