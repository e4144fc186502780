#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/cell_textures.hpp"
#include "gloam/render/gpu/ground_mesh.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

class CellLayerPass : public LayerPass<CellLayer> {
public:
    explicit CellLayerPass(std::size_t index)
        : LayerPass(index, {Unit::shades, Unit::slopes, Unit::light, Unit::illumination, Unit::lamp_ways,
                            Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return index() >= frame.plan.baked_layers && layer_of(frame).opacity > 0;
    }

    void draw(Frame& frame) override {
        const CellLayer& layer = layer_of(frame);
        Switches switches = frame.switches();
        switches.plain = !layer.atlas;
        switches.layered = is_layered(layer);
        const bool bottom = index() == 0 && is_solid(layer) && !switches.overdraw;
        switches.solid = bottom && !frame.plan.over_host;
        cells_.sync(layer, frame.tiles, frame.stats);
        // Light takes colour out of art, so only colourless art can be lit before it is drawn.
        const bool lit_first = layer.lit && !frame.plan.smooth() &&
                               (!layer.atlas || frame.atlases.is_grey(layer.atlas, frame.stats));
        if (lit_first) light_cells(frame);
        switches.lit = layer.lit && !lit_first;

        frame.target_screen();
        const Program program = frame.programs.use("cells", switches);
        if (layer.atlas) frame.bind_atlas(program, layer.atlas, frame.scene.camera.zoom);
        program.set("first_cell", lit_first ? glm::ivec2(0) : glm::ivec2(frame.tiles.left, frame.tiles.top))
            .set("cells", int(lit_first ? Unit::lit_cells : Unit::cells));
        cells_.set_uniforms(program, layer);
        switches.solid ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
        if (layer.multiplies && !switches.overdraw) glBlendFunc(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
        const Rect& tiles = frame.tiles;
        mesh_.begin(layer.lit, false);
        for (int y = tiles.top; y < tiles.bottom; y += chunk_side) {
            for (int x = tiles.left; x < tiles.right; x += chunk_side)
                mesh_.add(frame, Rect{x, y, x + chunk_side, y + chunk_side}.clipped(tiles));
        }
        mesh_.draw(frame, GroundMesh::Kind::plain, bottom);
    }

private:
    /// Saves a fetch and the sums of lighting at every pixel, where a tile's light is even.
    void light_cells(const Frame& frame) {
        const LightPlan& plan = frame.plan;
        lit_cells_.target_part(frame.tiles.size());
        frame.programs
            .use("lit_cells", {.lamplit = plan.lamplit, .graded = plan.graded, .decorated = plan.decorated})
            .set("cell_wrap", cells_.wrap());
        draw_quads(1, frame.stats);
        lit_cells_.bind();
    }

    GroundMesh mesh_;
    CellTextures cells_;
    WorkTexture lit_cells_{Unit::lit_cells, {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT}, "lit cells"};
};

} // namespace

std::unique_ptr<Pass> make_layer_pass(const CellLayer&, std::size_t index) {
    return std::make_unique<CellLayerPass>(index);
}

} // namespace gloam
