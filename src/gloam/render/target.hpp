#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// A framebuffer off screen, with depth. It is bound from the start.
class RenderTarget {
public:
    /// Throws Error past `max_image_side` or the driver's limit.
    explicit RenderTarget(Size size);
    ~RenderTarget();

    void bind() const;

private:
    struct Objects;
    std::unique_ptr<Objects> objects_;
};

/// What has been drawn in the bound framebuffer, which is this size.
[[nodiscard]] Image read_pixels(Size size);

} // namespace gloam
