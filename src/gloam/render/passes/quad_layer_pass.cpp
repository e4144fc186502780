#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

class QuadLayerPass : public LayerPass<QuadLayer> {
public:
    explicit QuadLayerPass(std::size_t index)
        : LayerPass(index, {Unit::shades, Unit::slopes, Unit::light, Unit::illumination, Unit::lamp_ways,
                            Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        const QuadLayer& layer = layer_of(frame);
        // Such shadows are part of the ground's light.
        return layer.atlas && !(layer.role == QuadRole::shadows && frame[Unit::contact_shadows].texture != 0);
    }

    void draw(Frame& frame) override {
        const QuadLayer& layer = layer_of(frame);
        const bool silhouettes = layer.role == QuadRole::silhouettes;
        Switches switches = frame.switches();
        switches.solid = (layer.depth_sorted || silhouettes) && !switches.overdraw;
        switches.decorated = frame.plan.decorated && has_normals(*layer.atlas);
        const auto draw_bound = [&](std::size_t count, QuadTraits traits) {
            if (count == 0) return;
            switches.standing = traits.upright;
            // A depth-sorted texel is either drawn or left out, and saves a read of the screen if it is
            // opaque.
            frame.plan.lamplit&& switches.solid&& traits.opaque ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
            const Program program = frame.programs.use(frame.plan.lamplit ? "sprites" : "quads", switches);
            frame.bind_atlas(program, layer.atlas, frame.scene.camera.zoom);
            draw_instances(quad_attributes, sizeof(Quad), count, frame.stats);
        };
        frame.target_screen();
        if (switches.solid) glEnable(GL_DEPTH_TEST);
        glDepthFunc(silhouettes ? GL_GREATER : GL_LEQUAL);
        glDepthMask(silhouettes ? GL_FALSE : GL_TRUE);
        if (index() >= frame.plan.baked_layers) {
            const std::size_t still = still_.sync(layer.still, chunks_over(frame.tiles), frame.stats);
            draw_bound(still, still_.traits());
        }
        if (!layer.moving.empty()) moving_.sync(std::as_bytes(std::span(layer.moving)), frame.stats);
        QuadTraits moving;
        moving.include(layer.moving);
        draw_bound(layer.moving.size(), moving);
    }

private:
    StillQuads still_;
    StreamedInstances moving_;
};

} // namespace

std::unique_ptr<Pass> make_layer_pass(const QuadLayer&, std::size_t index) {
    return std::make_unique<QuadLayerPass>(index);
}

} // namespace gloam
