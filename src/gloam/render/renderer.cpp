#include "gloam/render/renderer.hpp"

#include "gloam/render/driver.hpp"
#include "gloam/render/gpu/host_state.hpp"
#include "gloam/render/gpu/pass_timer.hpp"
#include "gloam/render/label_painter.hpp"
#include "gloam/render/passes/passes.hpp"
#include "gloam/render/scene_check.hpp"

namespace gloam {

/// The passes of a frame, in the order that they run. The scene's own layers come between the last three.
struct Passes {
    std::array<std::unique_ptr<Pass>, 15> before_layers{
        make_tiles_pass(),
        make_tile_light_pass(),
        make_albedo_pass(),
        make_sight_pass(),
        make_lamps_pass(),
        make_relief_pass(),
        make_sky_shadows_pass(),
        make_contact_shadows_pass(),
        make_bounce_pass(),
        make_shading_pass(),
        make_cones_pass(Unit::soft_cones),
        make_cones_pass(Unit::threats),
        make_canvas_pass(Unit::canvas),
        make_canvas_pass(Unit::marks),
        make_mist_pass(),
    };
    std::unique_ptr<Pass> ground = make_screen_ground_pass(Unit::canvas);
    std::array<std::unique_ptr<Pass>, 2> after_ground_layers{make_screen_ground_pass(Unit::marks),
                                                             make_backdrop_pass()};
    std::array<std::unique_ptr<Pass>, 2> after_layers{make_weather_pass(), make_bloom_pass()};

    /// Each with the kind of layer that it was made for.
    std::vector<std::pair<std::size_t, std::unique_ptr<Pass>>> layers;

    /// Calls `run_step(pass, step)` for each step that the frame needs.
    void each(const Frame& frame, auto&& run_step) {
        const auto run = [&](Pass& pass) {
            if (pass.is_needed(frame)) run_step(pass, &Pass::draw);
        };
        for (const std::unique_ptr<Pass>& pass : before_layers) run(*pass);
        const std::vector<Layer>& wanted = frame.scene.layers;
        if (layers.size() < wanted.size()) layers.resize(wanted.size());
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            auto& [kind, pass] = layers[i];
            if (std::exchange(kind, wanted[i].index()) != wanted[i].index() || !pass)
                pass = std::visit([&](const auto& layer) { return make_layer_pass(layer, i); }, wanted[i]);
            if (pass->has_occluders(frame)) run_step(*pass, &Pass::draw_occluders);
        }
        run(*ground);
        for (std::size_t i = 0; i <= wanted.size(); ++i) {
            if (i == frame.plan.ground_layers) {
                for (const std::unique_ptr<Pass>& pass : after_ground_layers) run(*pass);
            }
            if (i < wanted.size()) run(*layers[i].second);
        }
        for (const std::unique_ptr<Pass>& pass : after_layers) run(*pass);
    }
};

namespace {

/// The state that hosts commonly leave changed.
void reset_state() {
    for (const GLenum capability :
         {GL_SCISSOR_TEST, GL_CULL_FACE, GL_STENCIL_TEST, GL_DITHER, GL_FRAMEBUFFER_SRGB}) {
        if (has_capability(capability)) glDisable(capability);
    }
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (GLuint unit = 0; unit < unit_names.size(); ++unit) glBindSampler(unit, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void reset_for_pass() {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
}

bool bottom_layer_fills_viewport(const Scene& scene, const LightPlan& plan) {
    const CellLayer* bottom = scene.layers.empty() ? nullptr : std::get_if<CellLayer>(&scene.layers.front());
    const Camera& camera = scene.camera;
    if (!bottom || !is_solid(*bottom) || scene.show_overdraw || plan.baked() ||
        view_projection_of(camera, {}, false).slanted())
        return false;
    const glm::vec2 first = camera.to_screen({scene.bounds.left, scene.bounds.top});
    const glm::vec2 last = camera.to_screen({scene.bounds.right, scene.bounds.bottom});
    return first.x <= 0 && first.y <= 0 && last.x >= float(camera.viewport.width) &&
           last.y >= float(camera.viewport.height);
}

void clear(const Scene& scene, const LightPlan& plan) {
    const auto needs_depth = [](const Layer& layer) {
        const QuadLayer* quads = std::get_if<QuadLayer>(&layer);
        return quads && quads->atlas && (quads->depth_sorted || quads->role == QuadRole::silhouettes);
    };
    const glm::vec4 colour = unit_colour(scene.background);
    glClearColor(colour.r, colour.g, colour.b, 1);
    const bool covered = (plan.misty && plan.baked()) || bottom_layer_fills_viewport(scene, plan);
    const GLbitfield buffers =
        (plan.over_host || covered ? 0 : GL_COLOR_BUFFER_BIT) |
        (scene.modelled() || std::ranges::any_of(scene.layers, needs_depth) ? GL_DEPTH_BUFFER_BIT : 0);
    // A browser warns of a clear with nothing to do.
    if (buffers != 0) glClear(buffers);
}

/// The tiles that a part of the viewport needs, with so many more all round.
Rect tiles_for(const Scene& scene, const Rect& pixels, int margin) {
    return scene.camera.tiles_under(pixels, scene.lowest, scene.highest).grown(margin).clipped(scene.bounds);
}

} // namespace

struct Renderer::State {
    Programs programs;
    AtlasTextures atlases;
    GlObject vertex_array{GlObject::Kind::vertex_array};
    Pages pages;
    Outlines outlines;
    Passes passes;
    PassTimer timer{current_driver().software || is_opengl_es()};
    bool timed = false;
    FrameStats stats;
    GLuint screen = 0;
    SceneCheck check;
    LabelPainter labels;

    void draw(const Scene& scene, bool over_host) {
        stats.draw_calls = 0;
        stats.instances = stats.uploaded_bytes = 0;
        stats.uploaded_chunks.clear();
        check.run(scene);
        const Size viewport = scene.camera.viewport;
        if (viewport.empty()) return;

        reset_state();
        atlases.begin_frame();
        const bool shows_map = !scene.tiles_in_use().empty();
        const LightPlan plan = shows_map ? plan_light(scene, over_host) : LightPlan{.over_host = over_host};
        clear(scene, plan);
        screen = GLuint(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
        glBindVertexArray(vertex_array);
        if (shows_map) {
            timer.begin_frame(timed ? &stats.passes : nullptr);
            draw_part(scene, plan, Rect::of(viewport));
        }
        // A host draws its interface next.
        reset_for_pass();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
        glViewport(0, 0, viewport.width, viewport.height);
        labels.draw(scene, programs, atlases, stats);
    }

    /// Halves a part whose ground would need too much memory, as that of a whole large map does.
    void draw_part(const Scene& scene, const LightPlan& plan, const Rect& pixels) {
        constexpr std::size_t most_texels = LightPlan::most_texels;
        constexpr int smallest_part = 256;
        const int margin = scene.margin();
        Rect tiles = tiles_for(scene, pixels, margin);
        if (tiles.empty() && !plan.misty) return;
        // Mist needs a frame even where none of the map shows.
        if (tiles.empty()) tiles = Rect::around({scene.bounds.left, scene.bounds.top}, 0);
        const Size size = pixels.size();
        const Size paged = tiles.grown(2 * plan.page_side).size();
        const bool too_large =
            paged.area() * std::size_t(plan.detail * plan.detail) > most_texels ||
            std::max(paged.width, paged.height) * plan.cone_detail > gl_integer(GL_MAX_TEXTURE_SIZE) ||
            (plan.cones_apart &&
             paged.area() * std::size_t(plan.cone_detail * plan.cone_detail) > 8 * most_texels);
        if (plan.lamplit && too_large && std::max(size.width, size.height) > smallest_part) {
            Rect first = pixels;
            Rect second = pixels;
            (size.width > size.height ? first.right = second.left = pixels.left + size.width / 2
                                      : first.bottom = second.top = pixels.top + size.height / 2);
            draw_part(scene, plan, first);
            return draw_part(scene, plan, second);
        }

        const bool raised_blocks = plan.lamplit && scene.lighting.smooth;
        const ViewProjection view = view_projection_of(scene.camera, {tiles.left, tiles.top}, raised_blocks);
        if (plan.lamplit) {
            // Baked ground that is unknown is only the background, but a mural may lie anywhere.
            const TileMap<Shade>* shades = plan.cones_apart ? nullptr : &scene.lighting.shades;
            const int lowest = scene.modelled() ? scene.lowest - 1 : scene.lowest;
            const int room = size == scene.camera.viewport ? plan.turning_room : 0;
            pages.arrange(view, {tiles, pixels, margin, lowest, scene.highest, shades, room}, plan.page_side);
            outlines.begin_frame(*scene.lights, pages.tiles(), plan.cone_detail);
        }
        Frame frame{scene, plan, pixels, tiles, view, screen, programs, atlases, pages, outlines, stats};
        passes.each(frame, [&](Pass& pass, void (Pass::*step)(Frame&)) {
            timer.begin_pass(pass.name(frame));
            reset_for_pass();
            for (const Unit unit : pass.reads()) bind_texture(unit, frame[unit].texture);
            (pass.*step)(frame);
            timer.end_pass();
        });
    }
};

Renderer::Renderer() {
    require_opengl("a Renderer");
    state_ = std::make_unique<State>();
}

Renderer::~Renderer() = default;

const FrameStats& Renderer::draw(const Scene& scene) {
    require_opengl("Renderer::draw");
    state_->draw(scene, false);
    return state_->stats;
}

const FrameStats& Renderer::draw_over(const Scene& scene) {
    require_opengl("Renderer::draw_over");
    const HostState host;
    state_->draw(scene, true);
    return state_->stats;
}

void Renderer::on_warning(std::function<void(const std::string& message)> report) {
    state_->check.report = std::move(report);
}

void Renderer::time_passes(bool on) {
    state_->timed = on;
}

void Renderer::log_passes_to(SpanLog* log) {
    state_->stats.passes.log_to(log);
}

void Renderer::reload_shaders(const std::function<std::string(const std::string& file)>& read) {
    state_->programs.reload(read);
    // What the old shaders drew is cached.
    state_->passes = {};
}

} // namespace gloam
