#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "gloam/core/colour.hpp"
#include "gloam/field/sun.hpp"
#include "gloam/scene/chunked.hpp"

namespace gloam {

/// Visible ground shows what is really there, and remembered ground what the player believes.
enum class ShownOn : std::uint8_t { all_ground, visible_ground, remembered_ground };

/// The ground that a lamp or an eye would reach with nothing in its way. While it stands on the centre of a
/// tile, every other centre is drawn exactly as `see` and `Cone` have it.
struct Sweep {
    static constexpr int max_radius = 40;

    glm::vec2 at{};
    int radius = 8;           ///< From 0 to `max_radius`.
    float facing_degrees = 0; ///< 0 is east and 90 north.
    float arc_degrees = 360;
    /// Whether it also reaches the eight tiles beside it, whichever way it faces.
    bool all_round = false;
    /// For a lamp, in tiles, up to 1: its beam is this wide right up to it, so that a narrow one does not
    /// detach.
    float least_width = 0;
};

/// A lamp, which fades with distance as Lamp::light_at does.
struct Light {
    Sweep sweep;
    Rgb colour = white;
    float flicker = 0; ///< From 0 to 1. It never moves the edge of a band.
    float haze = 0;    ///< From 0 to 1: how much its shafts show in the air.
    ShownOn shown_on = ShownOn::all_ground;
    float glare = 1; ///< From 0 to 1: how bright its core is drawn. Daylight from a window has none.
};

/// One creature's sight. It is solid beside its owner and within the range for the light there.
struct ViewCone {
    enum class Manner : std::uint8_t {
        faint, ///< Little more than a rim.
        calm,  ///< It fades with distance.
        whole,
        threat, ///< Whole, and bold on any ground. Where two meet, the paint does not add up.
    };

    Sweep sweep;
    std::array<int, 3> range{};          ///< In tiles, by Band.
    std::array<int, 3> range_in_cover{}; ///< On tiles with Shade::cover.
    Rgb colour = white;
    Manner manner = Manner::whole;
    /// It is one of the player's own eyes, so it meets the real walls wherever it looks.
    bool friendly = false;
    float strength = 1; ///< Of its fill.
};

/// What stands in the way on one tile.
struct Blocker {
    bool opaque = false; ///< To lamps and eyes.
    Solid solid;         ///< To the sun and the moon.

    friend bool operator==(Blocker, Blocker) = default;
};

struct Blockers {
    Blocker actual;
    Blocker remembered = actual;

    friend bool operator==(Blockers, Blockers) = default;
};

/// A tile that is not opaque, but whose leaves have yet to part fully.
struct DoorAjar {
    Tile at;
    float open = 0;   ///< From 0 to 1.
    bool seen = true; ///< Otherwise its leaves cast no shadow on remembered ground.
};

enum class Effects : std::uint8_t {
    off,  ///< Shadows, cones and fog, and no more.
    on,   ///< Adds normals, flicker, shafts, bloom and the shadows of sprites.
    high, ///< Adds light that has bounced, and draws shadows as finely as the screen.
};

/// The lamps and eyes of a scene, and what blocks them. Each tile's Shade still says whether it is known,
/// visible and in the sun's shadow. Its `lamps` are read only for an opaque tile that is lit evenly, and when
/// `from_shades` is set.
struct Lights {
    /// In tiles: how far light goes once it has bounced.
    static constexpr int bounce_reach = 9;

    std::vector<Light> lamps;
    std::vector<ViewCone> cones; ///< Calm ones lie under threats, and whole ones over them.
    /// Needed for every tile from which a lamp, an eye or a sun shadow can reach the tiles in use.
    TileMap<Blockers> blockers;
    std::vector<DoorAjar> doors;

    std::optional<SkyRay> sun;
    std::optional<SkyRay> moon; ///< Heeded only with no sun.
    float moonlight = 1;        ///< From 0 to 1: how deep the moon's shadows are.

    Effects effects = Effects::on;
    /// Advance it to make flames flicker and water shimmer. Both repeat after `cycle_seconds`.
    std::optional<float> seconds;
    static constexpr float cycle_seconds = 64;

    /// With this, the edge of sight follows the outlines of `eyes`, and not the tiles. They must be all the
    /// player's, and stand where the rules have them, or what is hidden may show.
    bool fog_follows_eyes = false;
    std::vector<Sweep> eyes;
    /// Walls are pictures on the ground, in cells or a mural, and not blocks. They take the light beside
    /// them.
    bool walls_lie_flat = false;
    /// Lamplight is taken from the Shades, for a view so distant that one tile stands for many.
    bool from_shades = false;
    /// What a tile with Shade::roofed has in place of the sky and the sun. Without it, no tile is roofed.
    std::optional<Rgb> sky_under_roofs{};
    /// Texels along a tile's side, as an even number up to 64. At 0 the renderer suits them to the zoom.
    int detail = 0;
    /// The soft edges of lamps count as light, so that an exact picture has them as a graded one does.
    bool exact_is_soft = false;

    /// From 0 to 1. In a graded picture they are drawn over known ground that has no roof, in its light, and
    /// move with `seconds`. They change no band.
    float rain = 0;
    float fog = 0;
};

} // namespace gloam
