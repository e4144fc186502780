#pragma once

#include "gloam/render/chunk_texture.hpp"
#include "gloam/render/frame.hpp"
#include "gloam/render/instance_buffers.hpp"
#include "gloam/render/mural_stamps.hpp"
#include "gloam/render/work_texture.hpp"

namespace gloam {

/// Draws one layer of a scene, and keeps that layer's data on the GPU.
class LayerPass {
public:
    /// `bottom` says that nothing but the background lies under the layer.
    void draw(const Frame& frame, const CellLayer& layer, bool bottom);
    void draw(const Frame& frame, const QuadLayer& layer, bool bottom);
    void draw(const Frame& frame, const ConeLayer& layer, bool bottom);
    void draw(const Frame& frame, const MuralLayer& layer, bool bottom);

private:
    /// Saves a fetch and the sums of lighting at every pixel, where a tile's light is even.
    void light_cells(const Frame& frame);

    ChunkTexture cells_{Unit::cells, "cells"};
    WorkTexture lit_cells_{Unit::lit_cells, {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT}, "lit cells"};
    StillQuads still_;
    StreamedInstances moving_;
    MuralStamps stamps_;
};

} // namespace gloam
