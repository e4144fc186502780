#pragma once

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// An image on the GPU, unsmoothed, for an interface such as Dear ImGui to draw.
class Texture {
public:
    Texture();
    ~Texture();

    void upload(const Image& image);
    /// OpenGL's name for it.
    [[nodiscard]] std::uintptr_t name() const;

private:
    std::unique_ptr<class GlObject> object_;
};

} // namespace gloam
