#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/scenery.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Whether it would cover whatever was drawn before it, however near.
bool ignores_depth(const Layer& layer) {
    if (const auto* art = std::get_if<MuralLayer>(&layer)) return art->mural && !art->only_hides;
    const auto* quads = std::get_if<QuadLayer>(&layer);
    return quads && quads->role == QuadRole::sprites && !quads->depth_sorted;
}

class QuadLayerPass : public LayerPass<QuadLayer> {
public:
    explicit QuadLayerPass(std::size_t index)
        : LayerPass(index, {Unit::shades, Unit::slopes, Unit::light, Unit::illumination, Unit::lamp_ways,
                            Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        const QuadLayer& layer = layer_of(frame);
        if (!layer.atlas) return layer.depth_sorted && frame.scene.modelled() && frame.plan.baked();
        // Such shadows are part of the ground's light.
        return layer.role != QuadRole::shadows || frame[Unit::contact_shadows].texture == 0;
    }

    [[nodiscard]] bool has_occluders(const Frame& frame) const override {
        return frame.view.converges() && frame.plan.baked() && !frame.plan.soft_scenery &&
               layer_of(frame).atlas && hides(frame) && is_solid(frame) &&
               index() >= frame.plan.baked_layers &&
               std::ranges::none_of(
                   std::span(frame.scene.layers).first(index()).subspan(frame.plan.baked_layers),
                   ignores_depth);
    }

    void draw_occluders(Frame& frame) override {
        quads_.gather(frame, layer_of(frame));
        constexpr auto whole = Scenery<Quad>::whole;
        drawn_early_ = quads_.has(whole) && !quads_.is_soft_edged() && quads_.traits(whole).opaque;
        if (!drawn_early_) return;
        frame.target_screen();
        glEnable(GL_DEPTH_TEST);
        use_program(frame, quads_.traits(whole), false, false);
        quads_.draw(whole, frame.stats);
    }

    void draw(Frame& frame) override {
        const QuadLayer& layer = layer_of(frame);
        const bool modelled = frame.scene.modelled();
        const bool silhouettes = layer.role == QuadRole::silhouettes;
        const bool lies_on_ground = layer.role == QuadRole::decals || layer.role == QuadRole::shadows;
        frame.target_screen();
        if (is_solid(frame) || (modelled && lies_on_ground)) glEnable(GL_DEPTH_TEST);
        glDepthFunc(silhouettes ? GL_GREATER : GL_LEQUAL);
        glDepthMask(hides(frame) ? GL_TRUE : GL_FALSE);
        if (layer.depth_sorted || silhouettes) draw_scenery(frame, faces_, false);
        if (!layer.atlas) return;
        const bool has_still = index() >= frame.plan.baked_layers;
        if (modelled && hides(frame) && has_still)
            return draw_scenery(frame, quads_, std::exchange(drawn_early_, false));

        const auto draw_bound = [&](std::size_t count, QuadTraits traits) {
            if (count == 0) return;
            use_program(frame, traits, false, frame.view.converges());
            draw_instances(quad_attributes, sizeof(Quad), count, frame.stats);
        };
        if (has_still) {
            const std::size_t still = still_.sync(layer.still, chunks_over(frame.tiles), frame.stats);
            draw_bound(still, still_.traits());
        }
        if (!layer.moving.empty()) moving_.sync(std::as_bytes(std::span(layer.moving)), frame.stats);
        QuadTraits moving;
        moving.include(layer.moving);
        draw_bound(layer.moving.size(), moving);
    }

private:
    [[nodiscard]] bool is_solid(const Frame& frame) const {
        const QuadLayer& layer = layer_of(frame);
        return (layer.depth_sorted || layer.role == QuadRole::silhouettes) && !frame.scene.show_overdraw;
    }

    [[nodiscard]] bool hides(const Frame& frame) const {
        return layer_of(frame).depth_sorted && layer_of(frame).role != QuadRole::silhouettes;
    }

    void use_program(const Frame& frame, QuadTraits traits, bool boxes, bool soft_edged) const {
        const QuadLayer& layer = layer_of(frame);
        Switches switches = frame.switches();
        switches.solid = is_solid(frame);
        switches.decorated = frame.plan.decorated && layer.atlas && has_normals(*layer.atlas);
        switches.standing = traits.upright;
        switches.transformed = traits.transformed;
        switches.boxes = boxes;
        switches.soft_edged = soft_edged;
        // A depth-sorted texel is either drawn or left out, and saves a read of the screen if it is opaque.
        const bool replaces = frame.plan.lamplit && switches.solid && traits.opaque && !soft_edged;
        replaces ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
        const Program program = frame.programs.use(frame.plan.lamplit ? "sprites" : "quads", switches);
        program.set("ignores_fog", int(layer.ignores_fog));
        if (boxes) program.set("wears_ground", layer.atlas ? 0 : 1);
        if (layer.atlas) return frame.bind_atlas(program, layer.atlas, frame.scene.camera.zoom);
        bind_texture(Unit::atlas, frame[Unit::albedo].texture);
        program.set("atlas_layout", glm::vec3(frame.plan.detail, frame.plan.detail, 1));
    }

    template <class Instance>
    void draw_scenery(const Frame& frame, Scenery<Instance>& scenery, bool only_thinned) const {
        scenery.gather(frame, layer_of(frame));
        for (const auto part : {Scenery<Instance>::whole, Scenery<Instance>::thinned}) {
            if (!scenery.has(part) || (only_thinned && part == Scenery<Instance>::whole)) continue;
            use_program(frame, scenery.traits(part), std::is_same_v<Instance, Face>, scenery.is_soft_edged());
            glDepthMask(part == Scenery<Instance>::whole && hides(frame) ? GL_TRUE : GL_FALSE);
            scenery.draw(part, frame.stats);
        }
        glDepthMask(hides(frame) ? GL_TRUE : GL_FALSE);
    }

    StillQuads still_;
    StreamedInstances moving_;
    Scenery<Face> faces_;
    Scenery<Quad> quads_;
    bool drawn_early_ = false;
};

} // namespace

std::unique_ptr<Pass> make_layer_pass(const QuadLayer&, std::size_t index) {
    return std::make_unique<QuadLayerPass>(index);
}

} // namespace gloam
