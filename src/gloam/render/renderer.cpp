#include "gloam/render/renderer.hpp"

#include "gloam/render/driver.hpp"
#include "gloam/render/layer_pass.hpp"
#include "gloam/render/light_pass.hpp"
#include "gloam/render/pass_timer.hpp"

namespace gloam {
namespace {

FrameUniforms camera_uniforms(const Camera& camera, const Rect& tiles) {
    FrameUniforms uniforms{};
    uniforms.to_clip = {2 / float(camera.viewport.width), -2 / float(camera.viewport.height), -1, 1};
    uniforms.tiles = {tiles.left, tiles.top, tiles.size().width, tiles.size().height};
    uniforms.origin = camera.to_screen({tiles.left, tiles.top});
    uniforms.zoom = camera.zoom;
    uniforms.rise = camera.rise;
    uniforms.aspect = camera.aspect;
    return uniforms;
}

/// The state that hosts commonly leave changed. The passes start from this.
void reset_state() {
    for (const GLenum capability :
         {GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_DITHER, GL_FRAMEBUFFER_SRGB}) {
        glDisable(capability);
    }
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (GLuint unit = 0; unit <= GLuint(Unit::trims); ++unit) glBindSampler(unit, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

bool bottom_layer_fills_viewport(const Scene& scene) {
    const CellLayer* bottom = scene.layers.empty() ? nullptr : std::get_if<CellLayer>(&scene.layers.front());
    if (!bottom || bottom->opacity < 1 || scene.show_overdraw ||
        scene.camera.projection != Projection::top_down)
        return false;
    const glm::vec2 first = scene.camera.to_screen({scene.bounds.left, scene.bounds.top});
    const glm::vec2 last = scene.camera.to_screen({scene.bounds.right, scene.bounds.bottom});
    return first.x <= 0 && first.y <= 0 && last.x >= float(scene.camera.viewport.width) &&
           last.y >= float(scene.camera.viewport.height);
}

void clear(const Scene& scene) {
    const auto needs_depth = [](const Layer& layer) {
        const QuadLayer* quads = std::get_if<QuadLayer>(&layer);
        return quads && quads->atlas && quads->depth_sorted;
    };
    const glm::vec4 colour = unit_colour(scene.background);
    glViewport(0, 0, scene.camera.viewport.width, scene.camera.viewport.height);
    glClearColor(colour.r, colour.g, colour.b, 1);
    glClear((bottom_layer_fills_viewport(scene) ? 0 : GL_COLOR_BUFFER_BIT) |
            (std::ranges::any_of(scene.layers, needs_depth) ? GL_DEPTH_BUFFER_BIT : 0));
}

} // namespace

struct Renderer::State {
    Programs programs;
    AtlasTextures atlases;
    GlObject vertex_array{GlObject::Kind::vertex_array};
    GlObject uniform_buffer{GlObject::Kind::buffer};
    LightPass light;
    std::vector<LayerPass> layers;
    PassTimer timer{current_driver().software};
    bool timed = false;
    FrameStats stats;

    void draw_light(const Frame& frame) {
        FrameUniforms uniforms = camera_uniforms(frame.scene.camera, frame.tiles);
        if (frame.scene.wind_phase) uniforms.wind = {*frame.scene.wind_phase, 1};
        light.prepare(frame, uniforms);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer);
        glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
        light.draw(frame);
    }

    void draw_layers(const Frame& frame) {
        if (layers.size() < frame.scene.layers.size()) layers.resize(frame.scene.layers.size());
        for (std::size_t i = 0; i < frame.scene.layers.size(); ++i) {
            std::visit(
                [&](const auto& layer) {
                    timer.begin_pass(layer.name);
                    layers[i].draw(frame, layer, i == 0);
                    timer.end_pass();
                },
                frame.scene.layers[i]);
        }
    }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}

Renderer::~Renderer() = default;

const FrameStats& Renderer::draw(const Scene& scene) {
    State& state = *state_;
    FrameStats& stats = state.stats;
    stats.draw_calls = 0;
    stats.instances = stats.uploaded_bytes = 0;
    stats.uploaded_chunks.clear();
    if (scene.camera.viewport.empty()) return stats;

    reset_state();
    const Rect tiles = scene.tiles_in_use();
    if (tiles.empty()) {
        clear(scene);
        return stats;
    }
    const Frame frame{scene, tiles, light_detail_for(scene, tiles), state.programs, state.atlases, stats};
    glBindVertexArray(state.vertex_array);
    state.timer.begin_frame(state.timed ? &stats.passes : nullptr);
    state.timer.begin_pass("light");
    state.draw_light(frame);
    clear(scene);
    state.timer.end_pass();
    state.draw_layers(frame);
    return stats;
}

void Renderer::time_passes(bool on) {
    state_->timed = on;
}

void Renderer::log_passes_to(SpanLog* log) {
    state_->stats.passes.log_to(log);
}

void Renderer::reload_shaders(const std::function<std::string(const std::string& file)>& read) {
    state_->programs.reload(read);
}

} // namespace gloam
