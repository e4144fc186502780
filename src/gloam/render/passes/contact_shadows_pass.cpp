#include <glm/geometric.hpp>

#include "gloam/field/light.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/ground/ground_sprite.hpp"
#include "gloam/render/passes/passes.hpp"
#include "gloam/scene/quads/shape.hpp"

namespace gloam {
namespace {

/// In tiles: how long a shadow is for each tile of its sprite's height.
constexpr float shortest_stretch = 0.55F;
constexpr float longest_stretch = 1.4F;

/// Which way a sprite's shadow falls and how far, and how dark it is from 0 to 1.
struct Cast {
    glm::vec2 stretch{};
    float depth = 0;
};

/// The sun and each lamp pull the shadow their own way, by how bright they are there, so it swings smoothly.
Cast cast_at(const Frame& frame, glm::vec2 at) {
    const Lighting& lighting = frame.scene.lighting;
    const Tile tile = tile_under(at);
    const std::uint8_t flags = lighting.shades[tile].flags;
    glm::vec2 pull{};
    auto total = float(level_of(lighting.sky)) / 2;
    float length = 0;
    const auto add = [&](glm::vec2 away, float level, float stretch) {
        pull += away * level;
        length += std::clamp(stretch, shortest_stretch, longest_stretch) * level;
        total += level;
    };
    if (const std::optional<SkyRay> ray = frame.sky_ray(); ray && (flags & Shade::shadowed) == 0) {
        const float level = frame.lights().sun ? float(level_of(lighting.sun)) : 8 * frame.lights().moonlight;
        add(glm::vec2(ray->towards.x, ray->towards.y) / -float(SkyRay::unit), level,
            2.F * SkyRay::unit / float(ray->climb));
    }
    const bool visible = (flags & Shade::visible) != 0;
    for (const Light& lamp : frame.lights().lamps) {
        const glm::vec2 offset = at - lamp.sweep.at;
        const float away = glm::length(offset);
        if (away >= float(lamp.sweep.radius) || away < 0.3F || mask_of(lamp.shown_on)[visible] == 0) continue;
        if (!frame.outlines.reaches(lamp.sweep, visible, at)) continue;
        const float left = 1 - away / float(lamp.sweep.radius);
        add(offset / away, float(level_of(lamp.colour)) * left * std::min(1.F, away), 0.5F + 0.22F * away);
    }
    const float strength = glm::length(pull);
    if (strength < 1) return {};
    return {pull / strength * length / (total - float(level_of(lighting.sky)) / 2), strength / total};
}

/// How much darker the ground is at the foot of things, and in the shadows of sprites. It is only decoration.
class ContactShadowsPass : public GroundPass {
public:
    ContactShadowsPass()
        : GroundPass(
              {.name = "shadows", .reads = {Unit::shades}, .writes = {{Unit::contact_shadows, one_byte}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && frame.plan.smooth() && frame.plan.graded;
    }

private:
    struct Moving {
        const QuadLayer* layer;
        LaidSprite laid;
    };

    static void each_layer(const Frame& frame, auto&& visit) {
        for (std::size_t i = 0; i < frame.scene.layers.size(); ++i) {
            const auto* layer = std::get_if<QuadLayer>(&frame.scene.layers[i]);
            if (layer && layer->atlas) visit(i, *layer);
        }
    }

    void gather_moving(const Frame& frame, const QuadLayer& layer) {
        for (const Quad& quad : layer.moving) {
            if (layer.role == QuadRole::shadows) moving_.push_back({&layer, lay_flat(quad, frame.view)});
            if ((quad.flags & Quad::casts_shadow) == 0 || !frame.plan.decorated ||
                is_lost_in_fog(quad, layer, frame.scene))
                continue;
            const Cast cast = cast_at(frame, quad.at);
            if (cast.depth < 0.05F) continue;
            // Steps of brightness, so that a far-off torch does not spoil the page in every frame.
            Quad faint = quad;
            faint.tint.alpha = std::uint8_t(std::lround(cast.depth * 16) * 15);
            const glm::vec2 up = cast.stretch * float(quad.rows) * std::abs(quad.scale.y);
            const glm::vec2 way = glm::normalize(cast.stretch * float(quad.rows));
            const glm::vec2 across =
                glm::vec2(-way.y, way.x) * (way.y > 0 ? -0.9F : 0.9F) * float(quad.columns) * quad.scale.x;
            const glm::vec2 foot =
                quad.at + frame.view.screen_to_ground *
                              glm::vec2(quad.nudge_x, 16 * frame.view.foot + float(quad.nudge_y) - 2) / 16.F;
            // Under a camera that turns, the feet hide no gap, so the shadow starts a little before them.
            const glm::vec2 tip = foot + up * (frame.view.converges() ? 0.82F : 1.F);
            moving_.push_back({&layer, lay(faint, tip - across / 2.F, across, -up)});
        }
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        moving_.clear();
        layer_digests_.resize(frame.scene.layers.size());
        for (const Page& page : frame.pages.in_use()) {
            digests[page.slot].add(
                wall_digests_.of_tiles(page, frame.scene.lighting.shades, page.tiles.grown(1), {},
                                       [](const Shade& shade) { return shade.flags & Shade::opaque; }));
        }
        each_layer(frame, [&](std::size_t index, const QuadLayer& layer) {
            gather_moving(frame, layer);
            if (layer.role != QuadRole::shadows) return;
            for (const Page& page : frame.pages.in_use())
                digests[page.slot].add(digest_of_flat_quads(frame, layer, page, layer_digests_[index]));
        });
        for (const auto& [layer, laid] : moving_) {
            const Digest digest = laid.digest().add(frame.atlases.serial_of(layer->atlas, frame.stats));
            frame.pages.each_touching(laid.tiles, [&](const Page& page) { digests[page.slot].add(digest); });
        }
    }

    void paint(const Frame& frame) override {
        use(frame, "wall_feet", {});
        fill_stale(frame);
        glBlendEquation(GL_MAX);
        // Layers that share an atlas share a draw.
        const QuadLayer* waiting = nullptr;
        const auto draw_waiting = [&] {
            if (sprites_.empty()) return;
            frame.bind_atlas(use(frame, "sprite_shadows", {}), waiting->atlas, float(frame.plan.detail));
            sprites_.draw(frame.stats);
        };
        each_layer(frame, [&](std::size_t, const QuadLayer& layer) {
            if (waiting && waiting->atlas != layer.atlas) draw_waiting();
            waiting = &layer;
            add_patches(frame, layer);
        });
        draw_waiting();
    }

    void add_patches(const Frame& frame, const QuadLayer& layer) {
        for (const Moving& moving : moving_) {
            if (moving.layer != &layer) continue;
            frame.pages.each_touching(moving.laid.tiles, [&](const Page& page) {
                if (is_stale(page)) moving.laid.add_to(sprites_, frame.pages, page);
            });
        }
        if (layer.role != QuadRole::shadows) return;
        each_stale(frame, [&](const Page& page) {
            each_still_quad_near(layer, page.tiles, [&](const Quad& quad) {
                lay_flat(quad, frame.view).add_to(sprites_, frame.pages, page);
            });
        });
    }

    ChunkDigests wall_digests_;
    std::vector<ChunkDigests> layer_digests_;
    std::vector<Moving> moving_;
    Patches<GroundSprite> sprites_;
};

} // namespace

std::unique_ptr<Pass> make_contact_shadows_pass() {
    return std::make_unique<ContactShadowsPass>();
}

} // namespace gloam
