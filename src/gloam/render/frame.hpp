#pragma once

#include "gloam/render/gpu/atlas_textures.hpp"
#include "gloam/render/gpu/programs.hpp"
#include "gloam/render/ground/outlines.hpp"
#include "gloam/render/ground/pages.hpp"
#include "gloam/render/light_plan.hpp"
#include "gloam/scene/view_projection.hpp"

namespace gloam {

[[nodiscard]] inline glm::vec4 unit_colour(Rgb colour) {
    return glm::vec4(colour.r, colour.g, colour.b, 255) / 255.F;
}

/// What a pass has made for later ones to read.
struct Product {
    GLuint texture = 0;
    /// For a buffer of the ground: what each page was drawn from.
    const PageDigests* digests = nullptr;
};

/// What every pass of one frame shares. A very large picture is drawn as several frames.
struct Frame {
    const Scene& scene;
    const LightPlan& plan;
    Rect pixels; ///< The part of the viewport to fill.
    Rect tiles;  ///< In use. Never empty.
    ViewProjection view;
    GLuint screen = 0; ///< The host's framebuffer.

    Programs& programs;
    AtlasTextures& atlases;
    const Pages& pages; ///< These two are only for a scene with Lights.
    Outlines& outlines;
    FrameStats& stats;

    std::array<Product, unit_names.size()> products{};

    [[nodiscard]] Product& operator[](Unit unit) { return products[std::size_t(unit)]; }
    [[nodiscard]] const Product& operator[](Unit unit) const { return products[std::size_t(unit)]; }

    [[nodiscard]] const Lights& lights() const { return *scene.lights; }
    /// The way to whichever casts shadows. The moon's are only decoration.
    [[nodiscard]] std::optional<SkyRay> sky_ray() const {
        return lights().sun ? lights().sun : plan.decorated ? lights().moon : std::nullopt;
    }

    /// Those that every pass on screen takes.
    [[nodiscard]] Switches switches() const {
        return {.slanted = view.slanted(),
                .sloped = view.shows_heights() && !scene.level(),
                .perspective = view.converges(),
                .overdraw = scene.show_overdraw,
                .lamplit = plan.lamplit,
                .graded = plan.lamplit && plan.graded};
    }

    /// Where a tile's corner lies in the view's ground.
    [[nodiscard]] glm::vec2 in_view(Tile tile) const { return {tile.x - tiles.left, tile.y - tiles.top}; }
    /// Of the land at a point of the map, in steps.
    [[nodiscard]] float height_at(glm::vec2 ground) const {
        const Tile tile = tile_under(ground);
        return scene.level()
                   ? 0
                   : scene.slopes[tile].height_at(ground - glm::vec2(tile.x, tile.y)) * slope_unit();
    }
    /// From a Slope's heights to steps.
    [[nodiscard]] float slope_unit() const { return 1 / float(scene.slope_divisions); }

    void target_screen() const {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
        glViewport(pixels.left, scene.camera.viewport.height - pixels.bottom, pixels.size().width,
                   pixels.size().height);
    }

    /// Also tells the program how the atlas is laid out, once shrunk to suit so many pixels a cell.
    void bind_atlas(const Program& program, const std::shared_ptr<const Atlas>& atlas,
                    float cell_pixels) const {
        program.set("atlas_layout", atlases.bind(atlas, cell_pixels, view.converges(), stats));
    }
};

} // namespace gloam
