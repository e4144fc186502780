#pragma once

#include "gloam/render/gpu/atlas_textures.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"
#include "gloam/render/gpu/programs.hpp"
#include "gloam/scene/scene.hpp"
#include "gloam/scene/text/layout.hpp"

namespace gloam {

/// Draws a scene's labels. It is no Pass, since they show even where none of the map does.
class LabelPainter {
public:
    /// Into the whole of the bound framebuffer, with blending on. Neighbours that share a font share a draw.
    void draw(const Scene& scene, Programs& programs, AtlasTextures& atlases, FrameStats& stats);

private:
    std::vector<TextPiece> pieces_;
    std::vector<StreamedInstances> buffers_;
};

} // namespace gloam
