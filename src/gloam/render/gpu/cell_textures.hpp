#pragma once

#include "gloam/render/gpu/chunk_texture.hpp"
#include "gloam/render/gpu/programs.hpp"
#include "gloam/scene/layers.hpp"

namespace gloam {

/// Whether it needs the switch of that name, and shaders/flips.glsl.
[[nodiscard]] inline bool is_layered(const CellLayer& layer) {
    return layer.atlas && (layer.transparent || !layer.flips.empty());
}

/// One CellLayer on the GPU.
class CellTextures {
public:
    /// Binds them, with these tiles up to date.
    void sync(const CellLayer& layer, const Rect& tiles, FrameStats& stats) {
        cells_.sync(layer.cells, tiles, stats);
        if (is_layered(layer)) flips_.sync(layer.flips, tiles, stats);
    }

    [[nodiscard]] glm::ivec2 wrap() const { return cells_.wrap(); }

    void set_uniforms(const Program& program, const CellLayer& layer) const {
        program.set("opacity", layer.opacity);
        if (is_layered(layer))
            program.set("flip_wrap", flips_.wrap()).set("paper_alpha", layer.transparent ? 0.F : 1.F);
    }

private:
    ChunkTexture cells_{Unit::cells, "cells"};
    ChunkTexture flips_{Unit::flips, "flips"};
};

} // namespace gloam
