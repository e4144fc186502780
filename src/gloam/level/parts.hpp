#pragma once

#include "gloam/core/entity_id.hpp"
#include "gloam/field/light.hpp"
#include "gloam/scene/layers.hpp"
#include "gloam/scene/lights.hpp"

// What a Level holds, and what it answers. Places are in tiles, with the middle of tile (0, 0) at (0.5, 0.5)
// and y down. Angles are in degrees, with 0 east and 90 north.

namespace gloam {

/// Names a part of one level, and of copies made since it was added. It is never given out again.
template <class Part>
struct LevelId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< At 0 it names nothing.

    explicit operator bool() const { return generation != 0; }
    /// So that a part can be the sender of a message.
    operator EntityId() const {
        return *this
                   ? EntityId(slot % EntityId::slot_limit, generation % (EntityId::generation_limit - 1) + 1)
                   : EntityId();
    }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const LevelId&, const LevelId&) = default;
};

using LevelLampId = LevelId<struct LevelLamp>;
using LevelViewerId = LevelId<struct LevelViewer>;
using LevelSpriteId = LevelId<struct LevelSprite>;

/// Viewers of one side share what they see. Any other number is a side too.
enum class LevelSide : std::uint8_t { guards, player };

/// Someone who looks. It makes out a target in its view from 1.5 tiles, or from the range for the light
/// there. One in a wall, such as a camera, looks from the wall's face, as a lamp there shines.
struct LevelViewer {
    glm::vec2 at{};
    float facing = 0;
    float arc = 120;
    int radius = 12;                    ///< Of its view, up to 40. No range reaches past it.
    std::array<int, 3> range{2, 7, 12}; ///< For a target in the dark, in dim light, and lit.
    int cover_percent = 50;             ///< What is left of that for a target in cover.
    bool senses_behind = false;         ///< Its view also holds all that is within 1.5 tiles.
    bool eyes_open = true;
    LevelSide side = LevelSide::guards;
    std::string name = "guard";                                      ///< For `describe`.
    Rgb colour{240, 10, 60};                                         ///< Of its cone.
    std::optional<ViewCone::Manner> cone = ViewCone::Manner::threat; ///< With none, no cone is drawn.

    /// One of the player's side with no cone, that sees all round, however dark it is and through any cover.
    [[nodiscard]] static LevelViewer player(glm::vec2 at, int radius = 16) {
        return {at,
                0,
                360,
                radius,
                {radius + 1, radius + 1, radius + 1},
                100,
                false,
                true,
                LevelSide::player,
                "player",
                white,
                std::nullopt};
    }
};

/// One in a tile that blocks sight hangs on that tile's nearest open face, and lights only that side. In the
/// very middle it takes the face nearest to its `facing`.
struct LevelLamp {
    glm::vec2 at{};
    Rgb colour{255, 154, 48}; ///< At its own place.
    int radius = 8;           ///< Up to 40.
    float flicker = 0;        ///< From 0 to 1. It is only drawn, and never moves the edge of a band.
    float facing = 0;
    float arc = 360; ///< However narrow, a beam is unbroken, and lights whoever holds it.
    /// With one, `at` is how far it lies ahead of that viewer and to its right, and `facing` is added to its
    /// own. It is removed with that viewer.
    LevelViewerId carried_by{};
    bool on = true;
};

/// A picture, which plays no part in the rules. A side is shown it while one of its viewers would see a
/// target there, or carries it.
struct LevelSprite {
    glm::vec2 at{};
    /// A set in the level's sheet. An upright one may instead have `name.east`, `name.north` and
    /// `name.south`, which `facing` chooses among.
    std::string name{};
    char32_t glyph = U'@'; ///< Drawn instead if it has no name, or the level has glyphs.
    Rgba tint{white};
    std::size_t frame = 0;
    float frames_per_second = 0; ///< From `frame` on, by the time that `advance` counts.
    Pose pose = Pose::upright;   ///< Or flat, and then it turns with `facing`: draw it facing east.
    float facing = 0;
    float lean = 0; ///< Of an upright one, about its foot.
    glm::vec2 scale{1, 1};
    std::uint8_t flags = Quad::casts_shadow | Quad::stands_out;
    /// It is shown wherever its tile is in sight, however dark, and remembered as it was last seen.
    bool scenery = false;
    LevelViewerId carried_by{}; ///< As for a lamp.
};

/// A place that a plan or a map names, for the game to put something at.
struct LevelMarker {
    std::string name; ///< An object's, or a plan's character.
    std::string type; ///< Tiled's class, in lower case.
    glm::vec2 at{};
    float facing = 0;
    std::vector<glm::vec2> points{};                 ///< Of a line or a polygon, such as a patrol.
    std::map<std::string, std::string> properties{}; ///< With names in lower case.
    LevelLampId lamp{};                              ///< If it made one.
};

struct LevelLight {
    Rgb sky;
    Rgb sun;   ///< Black in shadow.
    Rgb lamps; ///< With the daylight that comes in at windows and doors.

    [[nodiscard]] Rgb sum() const { return sky + sun + lamps; }
    [[nodiscard]] int level() const { return level_of(sum()); }
    [[nodiscard]] Band band() const { return band_of(level()); }
};

/// Whether a viewer makes out a target, and why.
struct Detection {
    enum class Reason : std::uint8_t {
        // It is seen.
        too_close, ///< Nothing hides a target within 1.5 tiles.
        in_range,
        // It is in view, and not made out.
        too_dark, ///< More light would show it.
        in_cover,
        hiding,       ///< It would be seen at full exposure.
        out_of_range, ///< No light would show it.
        // It is not in view.
        blocked,
        outside_arc,
        too_far,
        eyes_shut,
    };

    Reason reason = Reason::eyes_shut;
    float distance = 0;
    Band band = Band::dark; ///< This and the range are only set for a target in view.
    int range = 0;          ///< From which it is made out, given its light, cover and exposure.

    [[nodiscard]] bool seen() const { return reason <= Reason::in_range; }
    [[nodiscard]] bool in_view() const { return reason <= Reason::out_of_range; }
    /// For a meter of suspicion: 0 unseen, and from a fifth at the end of the range to 1 at arm's length.
    [[nodiscard]] float strength() const;
    /// Such as "hidden: too dark at 5.2 tiles, seen from 2".
    [[nodiscard]] std::string explain() const;
};

/// A sound that was made lately.
struct LevelNoise {
    glm::vec2 at{};
    int radius = 0;
    float seconds_ago = 0;
};

} // namespace gloam
