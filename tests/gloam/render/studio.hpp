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

inline constexpr Projection parallel_projections[] = {Projection::top_down, Projection::isometric};
inline constexpr Projection all_projections[] = {Projection::top_down, Projection::isometric,
                                                 Projection::perspective};

inline const char* name_of(Projection projection) {
    return projection == Projection::top_down ? "top" : projection == Projection::isometric ? "iso" : "3d";
}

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

    /// Over a frame of one colour, as a host might have drawn.
    Image draw_over(const Scene& scene, Rgb frame) {
        const Size size = scene.camera.viewport;
        if (std::exchange(size_, size) != size) target_.emplace(size);
        glClearColor(float(frame.r) / 255, float(frame.g) / 255, float(frame.b) / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        stats = renderer->draw_over(scene);
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return read_pixels(size);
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

/// Compares the pixels that `counts`, which may differ by `slack` in each channel.
testing::AssertionResult same_where(const Image& a, const Image& b, auto&& counts, int slack = 0) {
    if (a.size() != b.size()) return testing::AssertionFailure() << "the sizes differ";
    for (const Tile pixel : a.tiles()) {
        const auto gap = [&](std::uint8_t Rgb::*channel) {
            return std::abs(a[pixel].rgb.*channel - b[pixel].rgb.*channel);
        };
        const bool alike =
            a[pixel].alpha == b[pixel].alpha && std::max({gap(&Rgb::r), gap(&Rgb::g), gap(&Rgb::b)}) <= slack;
        if (alike || !counts(pixel)) continue;
        return testing::AssertionFailure()
               << "pixel " << pixel << ": " << a[pixel].rgb << " and " << b[pixel].rgb;
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult same(const Image& a, const Image& b, int slack = 0) {
    return same_where(
        a, b, [](Tile) { return true; }, slack);
}

/// A filter rounds differently in a buffer of another size, and that size depends on what was drawn before.
inline constexpr int filter_slack = 2;

inline std::string text_of_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

inline std::ostream& operator<<(std::ostream& out, const Camera& camera) {
    out << name_of(camera.projection) << " at zoom " << camera.zoom << " on " << camera.centre.x << ", "
        << camera.centre.y;
    if (camera.projection != Projection::perspective) return out;
    return out << ", height " << camera.height << ", yaw " << camera.yaw_degrees << ", pitch "
               << camera.pitch_degrees;
}

} // namespace gloam
