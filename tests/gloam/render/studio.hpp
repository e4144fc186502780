#pragma once

#include <glad/gl.h>
#include <gtest/gtest.h>

#include <fstream>
#include <optional>
#include <sstream>

#include "gloam/core/test_support.hpp"
#include "gloam/render/headless.hpp"
#include "gloam/render/renderer.hpp"
#include "gloam/render/target.hpp"

namespace gloam {

inline constexpr Projection both_projections[] = {Projection::top_down, Projection::isometric};

/// The real renderer with no display. Every picture also checks for OpenGL errors.
class Studio {
    HeadlessContext context_;
    std::optional<RenderTarget> target_;
    Size size_;

public:
    Image draw(const Scene& scene) {
        const Size size = scene.camera.viewport;
        if (!size.empty() && std::exchange(size_, size) != size) target_.emplace(size);
        stats = renderer->draw(scene);
        Image picture = read_pixels(size);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return picture;
    }

    /// By a renderer that has nothing cached.
    Image draw_afresh(const Scene& scene) {
        std::unique_ptr<Renderer> kept = std::exchange(renderer, std::make_unique<Renderer>());
        Image picture = draw(scene);
        renderer = std::move(kept);
        return picture;
    }

    std::unique_ptr<Renderer> renderer = std::make_unique<Renderer>();
    FrameStats stats; ///< Of the latest picture.
};

/// Compares the pixels that `counts`.
testing::AssertionResult same_where(const Image& a, const Image& b, auto&& counts) {
    if (a.size() != b.size()) return testing::AssertionFailure() << "the sizes differ";
    for (const Tile pixel : a.tiles()) {
        if (a[pixel] == b[pixel] || !counts(pixel)) continue;
        return testing::AssertionFailure()
               << "pixel " << pixel << ": " << a[pixel].rgb << " and " << b[pixel].rgb;
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult same(const Image& a, const Image& b) {
    return same_where(a, b, [](Tile) { return true; });
}

inline std::string text_of_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

inline std::ostream& operator<<(std::ostream& out, const Camera& camera) {
    return out << (camera.projection == Projection::isometric ? "isometric" : "top-down") << " at zoom "
               << camera.zoom << " on " << camera.centre.x << ", " << camera.centre.y;
}

} // namespace gloam
