#pragma once

#include <span>

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/layers.hpp"

namespace gloam {

/// What all the quads of a set have in common, which may let them be drawn more cheaply.
struct QuadTraits {
    bool upright = true;
    bool opaque = true; ///< Their tints hide what is under them.
    bool transformed = false;

    void include(std::span<const Quad> quads) {
        for (const Quad& quad : quads) {
            upright &= quad.pose == Pose::upright;
            transformed |= quad.is_transformed();
            opaque &= quad.tint.alpha == 255 && (quad.flags & Quad::additive) == 0;
        }
    }
};

/// The still quads of the chunks in view, end to end in one buffer so that one call draws them.
/// When the set changes, chunks that are already on the GPU are copied there and not sent again.
class StillQuads {
public:
    /// Binds the buffer, and returns how many quads it holds.
    std::size_t sync(const Chunked<std::vector<Quad>>& source, const Rect& chunks, FrameStats& stats);
    [[nodiscard]] QuadTraits traits() const { return traits_; }

private:
    struct Run {
        Revision revision;
        std::size_t first;
        std::size_t count;

        friend bool operator==(const Run&, const Run&) = default;
    };

    GlObject buffer_{GlObject::Kind::buffer};
    GlObject spare_{GlObject::Kind::buffer};
    std::vector<Run> runs_;
    std::vector<Run> wanted_;
    QuadTraits traits_;
};

/// Instances that may all change from one frame to the next. They are sent only if any did.
class StreamedInstances {
public:
    /// Binds the buffer.
    void sync(std::span<const std::byte> instances, FrameStats& stats);

private:
    GlObject buffer_{GlObject::Kind::buffer};
    std::vector<std::byte> sent_;
};

} // namespace gloam
