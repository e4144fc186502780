#include "gloam/render/layer_pass.hpp"

namespace gloam {
namespace {

void enable(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

void bind_atlas(const Frame& frame, GLuint program, const std::shared_ptr<const Atlas>& atlas) {
    const glm::vec3 layout = frame.atlases.bind(atlas, frame.scene.camera.zoom, frame.stats);
    glUniform3f(glGetUniformLocation(program, "atlas_layout"), layout.x, layout.y, layout.z);
}

struct Attribute {
    GLint count;
    GLenum type;
    bool integer;
    std::size_t offset;
};

constexpr Attribute quad_attributes[] = {{2, GL_FLOAT, false, offsetof(Quad, at)},
                                         {1, GL_UNSIGNED_INT, true, offsetof(Quad, sprite)},
                                         {4, GL_UNSIGNED_BYTE, false, offsetof(Quad, tint)},
                                         {4, GL_BYTE, true, offsetof(Quad, nudge_x)}};

constexpr Attribute patch_attributes[] = {{2, GL_SHORT, true, offsetof(ConePatch, x)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, reach)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, solid)},
                                          {4, GL_UNSIGNED_BYTE, false, offsetof(ConePatch, focus)}};

constexpr Attribute stamp_attributes[] = {
    {2, GL_FLOAT, false, offsetof(Stamp, corner)},       {4, GL_FLOAT, false, offsetof(Stamp, across)},
    {4, GL_UNSIGNED_SHORT, true, offsetof(Stamp, left)}, {2, GL_SHORT, true, offsetof(Stamp, owner_x)},
    {4, GL_UNSIGNED_BYTE, false, offsetof(Stamp, tint)}, {1, GL_UNSIGNED_INT, true, offsetof(Stamp, flags)}};

/// Draws from the buffer that is bound.
void draw_instances(const Frame& frame, std::span<const Attribute> attributes, GLsizei stride,
                    std::size_t count) {
    for (GLuint i = 0; i < attributes.size(); ++i) {
        const auto [components, type, integer, offset] = attributes[i];
        const auto* start = reinterpret_cast<const void*>(offset);
        integer ? glVertexAttribIPointer(i, components, type, stride, start)
                : glVertexAttribPointer(i, components, type, GL_TRUE, stride, start);
        glVertexAttribDivisor(i, 1);
        glEnableVertexAttribArray(i);
    }
    frame.draw_quads(count);
    for (GLuint i = 0; i < attributes.size(); ++i) glDisableVertexAttribArray(i);
}

} // namespace

void LayerPass::light_cells(const Frame& frame) {
    lit_cells_.fill(frame.tiles.size(), [&] {
        const GLuint program = frame.programs.use("lit_cells", {});
        glUniform2i(glGetUniformLocation(program, "cell_wrap"), cells_.wrap().x, cells_.wrap().y);
        frame.draw_quads(1);
    });
}

void LayerPass::draw(const Frame& frame, const CellLayer& layer, bool bottom) {
    if (layer.opacity <= 0) return;
    Switches switches = frame.switches();
    switches.plain = !layer.atlas;
    switches.solid = bottom && layer.opacity >= 1 && !switches.overdraw;
    cells_.sync(layer.cells, frame.tiles, frame.stats);
    // Light takes colour out of art, so only colourless art can be lit before it is drawn.
    const bool lit_first = layer.lit && frame.light_detail == 1 &&
                           (!layer.atlas || frame.atlases.is_grey(layer.atlas, frame.stats));
    if (lit_first) light_cells(frame);
    switches.lit = layer.lit && !lit_first;
    const GLuint program = frame.programs.use("cells", switches);
    if (layer.atlas) bind_atlas(frame, program, layer.atlas);

    const int side = switches.sloped ? 1 : chunk_side;
    const Size patches{(frame.tiles.size().width + side - 1) / side,
                       (frame.tiles.size().height + side - 1) / side};
    glUniform1i(glGetUniformLocation(program, "patch_side"), side);
    glUniform1i(glGetUniformLocation(program, "patches_across"), patches.width);
    const glm::ivec4 place =
        lit_first ? glm::ivec4(0, 0, ~0, ~0) : glm::ivec4(frame.tiles.left, frame.tiles.top, cells_.wrap());
    glUniform4i(glGetUniformLocation(program, "first_and_wrap"), place.x, place.y, place.z, place.w);
    glUniform1i(glGetUniformLocation(program, "cells"), GLint(lit_first ? Unit::lit_cells : Unit::cells));
    glUniform1f(glGetUniformLocation(program, "opacity"), layer.opacity);
    enable(GL_BLEND, !switches.solid);
    frame.draw_quads(patches.area());
}

void LayerPass::draw(const Frame& frame, const QuadLayer& layer, bool) {
    if (!layer.atlas) return;
    Switches switches = frame.switches();
    switches.solid = layer.depth_sorted && !switches.overdraw;
    const auto draw_bound = [&](std::size_t count, bool standing) {
        if (count == 0) return;
        switches.standing = standing;
        bind_atlas(frame, frame.programs.use("quads", switches), layer.atlas);
        draw_instances(frame, quad_attributes, sizeof(Quad), count);
    };
    glEnable(GL_BLEND);
    enable(GL_DEPTH_TEST, switches.solid);
    const std::size_t still = still_.sync(layer.still, chunks_over(frame.tiles), frame.stats);
    draw_bound(still, still_.all_upright());
    if (!layer.moving.empty()) moving_.sync(std::as_bytes(std::span(layer.moving)), frame.stats);
    draw_bound(layer.moving.size(), all_upright(layer.moving));
    glDisable(GL_DEPTH_TEST);
}

void LayerPass::draw(const Frame& frame, const ConeLayer& layer, bool) {
    if (layer.patches.empty()) return;
    const GLuint program = frame.programs.use("cones", frame.switches());
    const glm::vec4 colour = unit_colour(layer.colour);
    glUniform3f(glGetUniformLocation(program, "cone_colour"), colour.r, colour.g, colour.b);
    glUniform1f(glGetUniformLocation(program, "strength"), layer.strength);
    glUniform1f(glGetUniformLocation(program, "cross_hatched"), layer.cross_hatched ? 1 : 0);
    glEnable(GL_BLEND);
    moving_.sync(std::as_bytes(std::span(layer.patches)), frame.stats);
    draw_instances(frame, patch_attributes, sizeof(ConePatch), layer.patches.size());
}

void LayerPass::draw(const Frame& frame, const MuralLayer& layer, bool) {
    if (!layer.mural) return;
    const Lattice& lattice = layer.mural->lattice;
    const GLuint program = frame.programs.use("mural", frame.switches());
    constexpr auto cell = float(Mural::sheet_cell.width);
    const float cell_on_screen = cell * frame.scene.camera.zoom / lattice.zoom();
    const glm::vec3 layout = frame.atlases.bind(layer.mural->sheet, cell_on_screen, frame.stats);
    const glm::vec2 first = lattice.to_pixel({frame.tiles.left, frame.tiles.top});
    glUniform1f(glGetUniformLocation(program, "shrink"), layout.x / cell);
    glUniform2f(glGetUniformLocation(program, "first_pixel"), first.x, first.y);
    glUniform2f(glGetUniformLocation(program, "tile_size"), lattice.tile_extent().x, lattice.tile_extent().y);
    glEnable(GL_BLEND);
    draw_instances(frame, stamp_attributes, sizeof(Stamp),
                   stamps_.sync(layer.mural, frame.scene.camera, frame.stats));
}

} // namespace gloam
