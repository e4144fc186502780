#pragma once

#include "gloam/render/ground/ground_sprite.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {

/// A mural's stamps as sprites that lie on the ground, a page at a time.
class LaidMural {
public:
    /// Adds to each page's digest what shows of the mural there.
    void digest(const Frame& frame, const MuralLayer& layer, PageDigests& digests);
    /// In the order to draw them. They hold until the next call.
    [[nodiscard]] std::span<const LaidSprite> on(const Page& page, const Frame& frame,
                                                 const MuralLayer& layer);

private:
    ChunkDigests memory_;
    std::vector<Stamp> stamps_;
    std::vector<LaidSprite> laid_;
};

} // namespace gloam
