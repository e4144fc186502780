#include <glm/common.hpp>

#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/passes/passes.hpp"
#include "gloam/scene/lens.hpp"
#include "gloam/scene/quads/shape.hpp"

namespace gloam {
namespace {

/// These are in cells, each a tile's side on screen.
constexpr int texels_per_cell = 4;
constexpr float blur_reach = 1.25F;
constexpr int bloom_margin = 2;
constexpr float smallest_zoom = 8;

/// Cells side by side.
struct Run {
    Tile first;
    int count;
    glm::vec2 heights; ///< Of the ground that is drawn on them, at their top and bottom edges.
};
constexpr Attribute run_attributes[] = {{3, GL_INT, true, 0}, {2, GL_FLOAT, false, offsetof(Run, heights)}};

/// In steps, and to within one.
float height_drawn_at(const Frame& frame, glm::vec2 pixel) {
    const Scene& scene = frame.scene;
    if (scene.level() || !frame.view.shows_heights()) return 0;
    const glm::vec2 top = scene.camera.to_ground(pixel, float(scene.highest));
    const glm::vec2 fall = scene.camera.to_ground(pixel, float(scene.highest - 1)) - top;
    int height = scene.highest;
    for (; height > scene.lowest; --height) {
        if (frame.height_at(top + fall * float(scene.highest - height)) >= float(height) - 0.5F) break;
    }
    return float(height);
}

/// Blurs the moving quads that bloom, and adds the result to the screen. Only the cells near one are touched,
/// since a software driver could not afford the whole screen.
class BloomPass : public Pass {
public:
    BloomPass() : Pass("glow", {Unit::slopes, Unit::lamp_ways, Unit::illumination}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.decorated && frame.scene.camera.zoom >= smallest_zoom;
    }

    void draw(Frame& frame) override {
        // The cells keep their places on the ground as the view pans, so that a glow does not shimmer.
        const float zoom = frame.scene.camera.zoom;
        const glm::vec2 origin = frame.view.converges() ? glm::vec2() : frame.scene.camera.origin();
        corner_ = origin + (glm::floor((glm::vec2(frame.pixels.left, frame.pixels.top) - origin) / zoom) -
                            float(bloom_margin)) *
                               zoom;
        const auto cells_over = [&](int pixels) { return int(float(pixels) / zoom) + 2 * bloom_margin + 2; };
        cells_ = {cells_over(frame.pixels.size().width), cells_over(frame.pixels.size().height)};
        touched_.assign(cells_.area(), 0);
        if (!draw_sources(frame)) return;

        runs_.clear();
        for (const Tile cell : Rect::of(cells_)) {
            if (touched_[cells_.index_of(cell)] == 0) continue;
            const glm::vec2 top = corner_ + glm::vec2(float(cell.x) + 0.5F, cell.y) * zoom;
            const glm::vec2 heights{height_drawn_at(frame, top),
                                    height_drawn_at(frame, top + glm::vec2(0, zoom))};
            const bool follows =
                cell.x > 0 && touched_[cells_.index_of(cell) - 1] != 0 && runs_.back().heights == heights;
            follows ? void(++runs_.back().count) : runs_.push_back({cell, 1, heights});
        }
        run_buffer_.sync(std::as_bytes(std::span(runs_)), frame.stats);
        const auto draw_runs = [&] {
            draw_instances(run_attributes, sizeof(Run), runs_.size(), frame.stats);
        };
        for (const int axis : {0, 1}) {
            clear(buffers_[axis + 1]);
            buffers_[axis].bind();
            use(frame, "bloom_blur", {.graded = axis == 1, .solid = true})
                .set("axis", glm::ivec2(1 - axis, axis));
            draw_runs();
        }
        frame.target_screen();
        buffers_[2].bind();
        glEnable(GL_BLEND);
        // It brightens the dark more than the light, and can never clip.
        if (!frame.scene.show_overdraw) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        use(frame, "bloom",
            {.slanted = frame.scene.modelled(),
             .sloped = frame.switches().sloped,
             .overdraw = frame.scene.show_overdraw});
        draw_runs();
    }

private:
    [[nodiscard]] Size texels() const {
        return {cells_.width * texels_per_cell, cells_.height * texels_per_cell};
    }

    void clear(WorkTexture& buffer) const {
        buffer.target(texels());
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    Program use(const Frame& frame, std::string_view program, Switches switches) const {
        return frame.programs.use(program, switches)
            .set("bloom_place", glm::vec4(corner_, texels().width, texels().height));
    }

    /// Returns whether there were any. Layers that share an atlas share a draw.
    bool draw_sources(const Frame& frame) {
        std::size_t draws = 0;
        const QuadLayer* waiting = nullptr;
        const auto draw_waiting = [&] {
            if (quads_.empty()) return;
            if (draws == 0) clear(buffers_[0]);
            glEnable(GL_BLEND);
            if (draws == quad_buffers_.size()) quad_buffers_.emplace_back();
            const Program program =
                use(frame, "bloom_source", {.sloped = frame.switches().sloped, .transformed = true});
            frame.bind_atlas(program, waiting->atlas, frame.scene.camera.zoom);
            quad_buffers_[draws++].sync(std::as_bytes(std::span(quads_)), frame.stats);
            draw_instances(quad_attributes, sizeof(Quad), quads_.size(), frame.stats);
            quads_.clear();
        };
        for (const Layer& any : frame.scene.layers) {
            const auto* layer = std::get_if<QuadLayer>(&any);
            if (!layer || !layer->atlas) continue;
            for (const Quad& quad : layer->moving) {
                if ((quad.flags & Quad::blooms) == 0 || is_lost_in_fog(quad, *layer, frame.scene) ||
                    !touch_cells(frame, quad, layer->atlas))
                    continue;
                if (waiting && waiting->atlas != layer->atlas) draw_waiting();
                waiting = layer;
                quads_.push_back(quad);
            }
        }
        draw_waiting();
        return draws > 0;
    }

    /// Returns whether its glow reaches any.
    bool touch_cells(const Frame& frame, const Quad& quad, const std::shared_ptr<const Atlas>& atlas) {
        const float height = frame.height_at(quad.at);
        const glm::vec4 point =
            frame.view.project(quad.at - glm::vec2(frame.tiles.left, frame.tiles.top), height);
        if (point.w < Lens::nearest) return false;
        const glm::vec2 foot =
            (glm::vec2(point) / point.w - corner_) / frame.scene.camera.zoom +
            glm::vec2(quad.nudge_x, float(quad.nudge_y) + 16 * frame.view.foot) / (16 * point.w);
        const glm::vec2 cell = glm::vec2(1, float(atlas->cell.height) / float(atlas->cell.width)) / point.w;
        const glm::vec2 top_left = foot - glm::vec2(float(quad.columns) / 2, quad.rows) * cell;
        const AtlasTextures::Trims& trims = frame.atlases.trims_of(atlas, frame.stats);
        const Tile first_cell{int(quad.sprite) % atlas->columns(), int(quad.sprite) / atlas->columns()};
        bool any = false;
        for (const Tile part : Rect{0, 0, quad.columns, quad.rows}) {
            if (!trims.contains(first_cell + part)) continue;
            const auto [left, top, right, bottom] = trims[first_cell + part];
            if (right <= left) continue;
            glm::vec2 least = glm::vec2(part.x, part.y) + glm::vec2(left, top) / 255.F;
            glm::vec2 most = glm::vec2(part.x, part.y) + glm::vec2(right, bottom) / 255.F;
            if ((quad.flags & Quad::mirrored) != 0)
                least.x = quad.columns - std::exchange(most.x, quad.columns - least.x);
            const glm::mat2 axes = axes_of(quad);
            const glm::vec2 middle = foot + axes * (top_left - foot + (least + most) / 2.F * cell);
            const glm::vec2 reach =
                glm::mat2(glm::abs(axes[0]), glm::abs(axes[1])) * ((most - least) / 2.F * cell) + blur_reach;
            const Tile first = tile_under(middle - reach);
            const Tile last = tile_under(middle + reach);
            for (const Tile near : Rect{first.x, first.y, last.x + 1, last.y + 1}.clipped(cells_)) {
                touched_[cells_.index_of(near)] = 1;
                any = true;
            }
        }
        return any;
    }

    glm::vec2 corner_{}; // The pixel at the corner of the first cell.
    Size cells_;
    std::vector<std::uint8_t> touched_;
    std::vector<Quad> quads_;
    std::vector<Run> runs_;
    std::vector<StreamedInstances> quad_buffers_;
    StreamedInstances run_buffer_;
    WorkTexture buffers_[3]{{Unit::source, four_halves, "bloom sources"},
                            {Unit::source, four_halves, "bloom rows"},
                            {Unit::source, four_bytes, "bloom", GL_LINEAR}};
};

} // namespace

std::unique_ptr<Pass> make_bloom_pass() {
    return std::make_unique<BloomPass>();
}

} // namespace gloam
