#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/mural_stamps.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

constexpr Attribute stamp_attributes[] = {
    {2, GL_FLOAT, false, offsetof(Stamp, corner)},       {4, GL_FLOAT, false, offsetof(Stamp, across)},
    {4, GL_UNSIGNED_SHORT, true, offsetof(Stamp, left)}, {2, GL_SHORT, true, offsetof(Stamp, owner_x)},
    {4, GL_UNSIGNED_BYTE, false, offsetof(Stamp, tint)}, {1, GL_UNSIGNED_INT, true, offsetof(Stamp, flags)}};

class MuralLayerPass : public LayerPass<MuralLayer> {
public:
    explicit MuralLayerPass(std::size_t index)
        : LayerPass(index, {Unit::shades, Unit::slopes, Unit::light, Unit::illumination, Unit::lamp_ways,
                            Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        const MuralLayer& layer = layer_of(frame);
        // In perspective it is part of the ground's art.
        if (frame.view.converges()) return false;
        return layer.mural && (!layer.only_hides || (layer.mural->hides && !frame.scene.show_overdraw));
    }

    void draw(Frame& frame) override {
        const MuralLayer& layer = layer_of(frame);
        const std::shared_ptr<const Mural>& mural = layer.mural;
        const Lattice& lattice = mural->lattice;
        constexpr auto cell = float(Mural::sheet_cell.width);
        const float cell_on_screen = cell * frame.scene.camera.zoom / lattice.zoom();
        const glm::vec2 tile = lattice.tile_extent();
        Switches switches = frame.switches();
        switches.decorated = frame.plan.decorated;
        frame.target_screen();
        if (layer.only_hides) {
            glEnable(GL_DEPTH_TEST);
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        }
        frame.programs.use(layer.only_hides ? "mural_depth" : "mural", switches)
            .set("shrink", frame.atlases.bind(mural->sheet, cell_on_screen, false, frame.stats).x / cell)
            .set("first_pixel", lattice.to_pixel({frame.tiles.left, frame.tiles.top}))
            .set("tile_size", tile)
            .set("to_ground", glm::mat2(lattice.to_ground({tile.x, 0}), lattice.to_ground({0, tile.y})));
        draw_instances(stamp_attributes, sizeof(Stamp), stamps_.sync(layer, frame.scene.camera, frame.stats),
                       frame.stats);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }

private:
    MuralStamps stamps_;
};

} // namespace

std::unique_ptr<Pass> make_layer_pass(const MuralLayer&, std::size_t index) {
    return std::make_unique<MuralLayerPass>(index);
}

} // namespace gloam
