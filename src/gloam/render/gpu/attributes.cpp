#include "gloam/render/gpu/attributes.hpp"

namespace gloam {

void draw_quads(std::size_t count, FrameStats& stats) {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(count));
    ++stats.draw_calls;
    stats.instances += std::int64_t(count);
}

void draw_instances(std::span<const Attribute> attributes, std::size_t stride, std::size_t count,
                    FrameStats& stats) {
    for (GLuint i = 0; i < attributes.size(); ++i) {
        const auto [components, type, integer, offset] = attributes[i];
        const auto* start = reinterpret_cast<const void*>(offset);
        integer ? glVertexAttribIPointer(i, components, type, GLsizei(stride), start)
                : glVertexAttribPointer(i, components, type, GL_TRUE, GLsizei(stride), start);
        glVertexAttribDivisor(i, 1);
        glEnableVertexAttribArray(i);
    }
    draw_quads(count, stats);
    for (GLuint i = 0; i < attributes.size(); ++i) glDisableVertexAttribArray(i);
}

} // namespace gloam
