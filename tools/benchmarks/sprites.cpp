#include <fmt/core.h>

#include "colony/app/display/assets.hpp"
#include "gloam/core/random.hpp"
#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/render/headless.hpp"
#include "gloam/render/renderer.hpp"
#include "gloam/render/target.hpp"
#include "screen.hpp"

namespace bench {
namespace {

constexpr std::size_t sprite_count = 100'000;

constexpr const char* bare_vertex_shader = R"(#version 330 core
layout(location = 0) in vec2 place;
layout(location = 1) in uvec2 picture; // The sprite, then its columns and rows.
uniform vec2 viewport;
uniform int cell;
uniform int columns;
out vec2 texel;
void main() {
    vec2 size = vec2(picture.y & 255u, picture.y >> 8) * float(cell);
    vec2 offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * size;
    vec2 top_left = place * float(cell) + vec2(-0.5 * size.x, 0.5 * float(cell) - size.y);
    gl_Position = vec4(((floor(top_left + 0.5) + offset) / viewport - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    texel = vec2(ivec2(int(picture.x) % columns, int(picture.x) / columns) * cell) + offset;
})";

constexpr const char* bare_fragment_shader = R"(#version 330 core
uniform sampler2D atlas;
in vec2 texel;
out vec4 colour;
void main() { colour = texelFetch(atlas, ivec2(texel), 0); })";

/// The least that can put the same quads on screen: an upload, a clear and one blended, instanced draw.
class BareDraw {
public:
    explicit BareDraw(const Atlas& atlas) {
        attach(GL_VERTEX_SHADER, bare_vertex_shader);
        attach(GL_FRAGMENT_SHADER, bare_fragment_shader);
        glLinkProgram(program_);
        glUseProgram(program_);
        glUniform2f(glGetUniformLocation(program_, "viewport"), full_hd.width, full_hd.height);
        glUniform1i(glGetUniformLocation(program_, "cell"), atlas.cell.width);
        glUniform1i(glGetUniformLocation(program_, "columns"), atlas.columns());

        make_unfiltered(Unit::atlas, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas.image.size().width, atlas.image.size().height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, atlas.image.values().data());

        glBindVertexArray(vertex_array_);
        glBindBuffer(GL_ARRAY_BUFFER, buffer_);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Quad), nullptr);
        glVertexAttribIPointer(1, 2, GL_UNSIGNED_SHORT, sizeof(Quad),
                               reinterpret_cast<void*>(offsetof(Quad, sprite)));
        for (const GLuint attribute : {0, 1}) {
            glVertexAttribDivisor(attribute, 1);
            glEnableVertexAttribArray(attribute);
        }
        require(glGetError() == GL_NO_ERROR, "the bare draw could not be set up");
    }

    void draw(std::span<const Quad> quads) const {
        glUseProgram(program_);
        bind_texture(Unit::atlas, texture_);
        glBindVertexArray(vertex_array_);
        glBindBuffer(GL_ARRAY_BUFFER, buffer_);
        glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);
        glViewport(0, 0, full_hd.width, full_hd.height);
        glClear(GL_COLOR_BUFFER_BIT);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(quads.size()));
    }

private:
    void attach(GLenum stage, const char* text) const {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
        glDeleteShader(shader);
    }

    GlObject program_{GlObject::Kind::program};
    GlObject texture_{GlObject::Kind::texture};
    GlObject vertex_array_{GlObject::Kind::vertex_array};
    GlObject buffer_{GlObject::Kind::buffer};
};

/// Sixteenths of a tile, so that both sides round to the same pixels.
glm::vec2 place_of(std::size_t sprite, int frame) {
    const std::uint64_t bits = scramble(sprite);
    const auto along = [&](int shift, int length) {
        return float(((bits >> shift & 0xFFFF) + std::uint64_t(frame) * (1 + (bits >> (shift + 16) & 3))) %
                     length) /
               16;
    };
    return {along(0, full_hd.width), along(32, full_hd.height)};
}

Result measure_sprites() {
    const SpriteSheet sheet = colony::standard_art().sprites;
    const HeadlessContext context;
    const RenderTarget target(full_hd);
    Renderer renderer;
    const BareDraw bare(*sheet.atlas);
    Scene scene = night_scene(sheet.atlas->cell.width);
    std::vector<Quad>& quads =
        std::get<QuadLayer>(scene.layers.emplace_back(QuadLayer{.atlas = sheet.atlas})).moving;
    for (std::size_t i = 0; i < sprite_count; ++i)
        quads.push_back(quad_of(sheet.sets.at("settler.south"), i, {}, Pose::upright));

    int frame = 0;
    const auto move = [&] {
        ++frame;
        for (std::size_t i = 0; i < quads.size(); ++i) quads[i].at = place_of(i, frame);
    };
    const auto draw_ours = [&] {
        move();
        renderer.draw(scene);
    };
    const auto draw_bare = [&] {
        move();
        bare.draw(quads);
    };
    Result result = alternate_frames({[] {}, draw_ours}, {[] {}, draw_bare});

    scene.lighting.mode = LightMode::unlit;
    renderer.draw(scene);
    const Image ours = read_pixels(full_hd);
    bare.draw(quads);
    const double differing = share_differing(ours, read_pixels(full_hd));
    require(differing < 0.01,
            fmt::format("with our light off, {:.1f}% of the pixels differ", 100 * differing));
    return result;
}

} // namespace

Rows sprite_rows() {
    return {{"sprites", "100,000 moving lit sprites at 1080p; a bare instanced draw", 0.7, measure_sprites}};
}

} // namespace bench
