#pragma once

#include <optional>

#include "gloam/scene/camera.hpp"
#include "gloam/scene/layers.hpp"
#include "gloam/scene/lights.hpp"
#include "gloam/scene/slope.hpp"
#include "gloam/scene/surface.hpp"
#include "gloam/scene/text.hpp"

namespace gloam {

/// The terms of one tile's light, and what the viewer knows of it. Uploaded as it stands.
struct Shade {
    static constexpr std::uint8_t known = 1;
    static constexpr std::uint8_t visible = 2;
    static constexpr std::uint8_t opaque = 4;   ///< Light is never smoothed through it.
    static constexpr std::uint8_t shadowed = 8; ///< From the sun.
    static constexpr std::uint8_t cleared = 16; ///< What a mural shows standing here is gone.
    // Only a scene with Lights heeds the rest.
    static constexpr std::uint8_t cover = 32;    ///< Cones reach here by ViewCone::range_in_cover.
    static constexpr std::uint8_t shimmers = 64; ///< As water does.
    static constexpr std::uint8_t roofed = 128;  ///< See Lights::sky_under_roofs.

    Rgb lamps;
    std::uint8_t flags = 0;
    Rgb tint{128, 128, 128}; ///< Colours the ground when light is graded; 128 leaves a channel alone.
    std::uint8_t unused = 0;

    friend bool operator==(const Shade&, const Shade&) = default;
};

enum class LightMode : std::uint8_t {
    unlit,  ///< Art in its own colours, with fog.
    exact,  ///< Multiplied by sky + sun + lamps, so white art shows a tile's light at its centre.
    graded, ///< The same light, exposed so that night reads, with a step at the edge of each band.
};

/// A tile whose Shade is not `known` is not drawn, in any mode, so give every tile one.
struct Lighting {
    LightMode mode = LightMode::graded;
    bool smooth = true;  ///< Otherwise each tile is lit evenly.
    float exposure = 1;  ///< Brightens a graded picture.
    float vividness = 0; ///< At 1, art in sight keeps all its colour however dim or coloured the light.
    Rgb sky = white;
    Rgb sun;
    glm::vec2 towards_sun{}; ///< Along the ground. Its length, up to 1, is how strongly slopes are shaded.
    TileMap<Shade> shades;
};

/// The air round a scene that is modelled.
struct Atmosphere {
    /// Mist fills all that is unknown or off the map, in place of the background. These are its hollows and
    /// its billows.
    Rgb mist_shade;
    Rgb mist_light;
    /// In perspective, with effects: distant ground leans to this hue, but keeps its brightness and so its
    /// band.
    Rgb haze = white;
    float haze_strength = 1;
    float blur = 1; ///< From 0 to 1: how much what is nearer or farther than the camera's centre softens.
};

/// One frame, as plain data. Keep it from frame to frame and edit what changes.
struct Scene {
    Camera camera;
    Rect bounds; ///< The tiles of the map.
    Rgb background;
    Lighting lighting;

    /// Ground is level at height 0 unless `lowest` or `highest` says otherwise.
    TileMap<Slope> slopes;
    int lowest = 0;
    int highest = 0;

    /// In radians: advance it to make quads sway. Without one they stand straight.
    std::optional<float> wind_phase;
    /// Each pixel gets brighter every time that it is drawn, in place of its colour.
    bool show_overdraw = false;

    std::vector<Layer> layers;    ///< Bottom first.
    int reach = QuadLayer::reach; ///< How many tiles from its own any sprite may show.

    /// With these, light is worked out at every point of the ground. Without, it is blended between Shades.
    std::optional<Lights> lights{};

    // Only a scene that is modelled heeds these three.
    TileMap<Surface> surfaces{};            ///< Water must be level.
    std::optional<Atmosphere> atmosphere{}; ///< It needs Lights.
    /// Depth-sorted boxes and sprites thin out where they hide this tile.
    std::optional<Tile> kept_in_sight{};

    /// For smooth hills: so many of a Slope's heights make a step. It is a power of two. `lowest` and
    /// `highest` stay in whole steps.
    int slope_divisions = 1;

    std::vector<TextLabel> labels{}; ///< Over all else, unlit, and the last on top.

    /// Whether the ground is a solid that hides what is behind it, so that the framebuffer needs depth.
    [[nodiscard]] bool modelled() const {
        return camera.projection == Projection::perspective ||
               (camera.projection == Projection::isometric && lights && !lights->walls_lie_flat);
    }
    [[nodiscard]] bool level() const { return lowest == 0 && highest == 0; }
    /// How many tiles beyond the view a sprite, or light that has bounced, may come from.
    [[nodiscard]] int margin() const {
        const bool bounces = lights && lights->effects == Effects::high;
        // At a low pitch, a tall sprite shows from farther off.
        const int leaning = camera.projection == Projection::perspective ? 2 : 0;
        return std::max(reach + leaning, bounces ? Lights::bounce_reach + QuadLayer::reach : 0);
    }
    /// The tiles that a renderer reads: those in view, and that margin.
    [[nodiscard]] Rect tiles_in_use() const {
        const Rect in_view = camera.visible_tiles(lowest, highest);
        return in_view.empty() ? Rect{} : in_view.grown(margin()).clipped(bounds);
    }
};

static_assert(sizeof(Shade) == 8 && sizeof(Slope) == 8);

} // namespace gloam
