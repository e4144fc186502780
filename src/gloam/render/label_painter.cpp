#include "gloam/render/label_painter.hpp"

#include "gloam/render/gpu/attributes.hpp"

namespace gloam {

void LabelPainter::draw(const Scene& scene, Programs& programs, AtlasTextures& atlases, FrameStats& stats) {
    constexpr Attribute attributes[] = {{4, GL_FLOAT, false, offsetof(TextPiece, pixels)},
                                        {4, GL_FLOAT, false, offsetof(TextPiece, texels)},
                                        {4, GL_UNSIGNED_BYTE, false, offsetof(TextPiece, colour)}};
    const Size viewport = scene.camera.viewport;
    std::size_t draws = 0;
    pieces_.clear();
    for (auto label = scene.labels.begin(); label != scene.labels.end(); ++label) {
        lay_out(*label, scene.camera, pieces_);
        const TextFont& font = font_of(*label);
        if (pieces_.empty() || (label + 1 != scene.labels.end() && &font_of(label[1]) == &font)) continue;
        programs.use("labels", {}).set("screen_size", glm::vec2(viewport.width, viewport.height));
        atlases.bind(font.atlas, float(font.atlas->cell.width), false, stats);
        if (draws == buffers_.size()) buffers_.emplace_back();
        buffers_[draws++].sync(std::as_bytes(std::span(pieces_)), stats);
        draw_instances(attributes, sizeof(TextPiece), pieces_.size(), stats);
        pieces_.clear();
    }
}

} // namespace gloam
