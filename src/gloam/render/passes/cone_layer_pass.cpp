#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

constexpr Attribute patch_attributes[] = {{2, GL_SHORT, true, offsetof(ConePatch, x)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, reach)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, solid)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, focus)}};

class ConeLayerPass : public LayerPass<ConeLayer> {
public:
    explicit ConeLayerPass(std::size_t index) : LayerPass(index, {Unit::slopes}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return !layer_of(frame).patches.empty();
    }

    void draw(Frame& frame) override {
        const ConeLayer& layer = layer_of(frame);
        frame.target_screen();
        if (frame.scene.modelled()) glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_FALSE);
        frame.programs.use("cones", frame.switches())
            .set("cone_colour", glm::vec3(unit_colour(layer.colour)))
            .set("strength", layer.strength)
            .set("cross_hatched", layer.cross_hatched ? 1.F : 0.F);
        patches_.sync(std::as_bytes(std::span(layer.patches)), frame.stats);
        draw_instances(patch_attributes, sizeof(ConePatch), layer.patches.size(), frame.stats);
    }

private:
    StreamedInstances patches_;
};

} // namespace

std::unique_ptr<Pass> make_layer_pass(const ConeLayer&, std::size_t index) {
    return std::make_unique<ConeLayerPass>(index);
}

} // namespace gloam
