#pragma once

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/layers.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {

/// The stamps of a mural that are in view or nearly so, in one buffer so that one call draws them in order.
/// They are sent again only when the view has moved by several tiles, or an animation by a frame.
class MuralStamps {
public:
    /// Binds the buffer, and returns how many stamps it holds.
    std::size_t sync(const MuralLayer& layer, const Camera& camera, FrameStats& stats);

private:
    /// Returns whether any stamp has changed.
    bool animate(const MuralLayer& layer);

    GlObject buffer_{GlObject::Kind::buffer};
    std::weak_ptr<const Mural> mural_;
    Rect held_; ///< In the mural's pixels.
    bool only_hiding_ = false;
    std::vector<Stamp> stamps_;
    std::vector<std::size_t> animated_; ///< Places in `stamps_`.
};

} // namespace gloam
