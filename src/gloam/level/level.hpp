#pragma once

#include <filesystem>
#include <functional>

#include "gloam/core/error.hpp"
#include "gloam/field/fog.hpp"
#include "gloam/level/kinds.hpp"
#include "gloam/level/parts.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

struct LevelOptions {
    /// The light at one hour. Between two of these it blends evenly.
    struct Hour {
        float hour = 0;
        Rgb sky;
        Rgb sun{};
    };

    SpriteSheet
        sprites{}; ///< Tiles are drawn from it if the floor names a `ground`, and otherwise in plain colours.
    /// With a glyph atlas, such as TextFont::built_in_glyphs(), tiles and sprites are drawn as their glyphs.
    std::shared_ptr<const Atlas> glyphs{};
    /// For a plan: kinds beside or in place of the usual ones. For a Tiled map: what its property `kind` may
    /// name.
    std::map<char32_t, LevelKind> legend{};
    /// For a game of turns: lamps, viewers and queries count as at the middle of their tiles, which are lit
    /// evenly.
    bool by_tile = false;

    float hour = 0; ///< At the start.
    /// In any order. With none it has a temperate day; give one, with no sun, for a dungeon.
    std::vector<Hour> day{};
    float sunrise = 6;
    float sunset = 19;
    int sky_under_roofs_percent = 15;

    /// Takes what `load_level` finds amiss in a map that opens all the same. With none, it goes to standard
    /// error.
    std::function<void(const std::string& message)> on_warning{};
};

/// How a level is shown.
struct LevelView {
    std::optional<LevelSide> side{}; ///< What this side knows, through fog. With none, everything.
    int exposure_percent = 100; ///< Other sides' cones are solid where they would see a target so exposed.
    Effects effects = Effects::on;
    LightMode mode =
        LightMode::graded; ///< With `exact` and `light_only`, a pixel on white is `light_at`'s sum.
    /// No tile is drawn, and its light multiplies what is there: for `Renderer::draw_over`.
    bool light_only = false;
    bool mist = false; ///< At a slant, it fills all that is unknown or off the map, and distance is hazy.
};

/// What a path prefers. Tolls are in tiles, and are added to the length of a step onto a tile.
struct LevelRoute {
    bool through_doors = true;        ///< Shut ones, which the walker must then open.
    float light_toll = 0;             ///< For a lit tile, and half for a dim one.
    std::optional<LevelSide> avoid{}; ///< The side whose sight costs `sight_toll`.
    float sight_toll = 50;
    std::function<float(Tile)> toll{}; ///< Any other. Infinity bars a tile.
    bool straighten = false; ///< It goes at any angle wherever the ground is clear and takes no toll.
};

/// A lit, guarded place. It holds tiles, lamps, viewers and the day once, and both its answers and its Scene
/// come from them, so the two cannot disagree. It needs no OpenGL, and can be copied.
///
/// A query answers for the sixteenth of a tile that holds its point, by the geometry that is drawn. Where a
/// lamp or a viewer stands on the centre of a tile, its answers at other centres are those of `LampLight` and
/// `see`.
///
/// A mistake throws Error: an id that was removed, an edit off the map, a place that is not a number, a
/// radius past 40, or a sprite that the sheet lacks. A query off the map finds darkness and a wall. Even its
/// const functions fill caches, so use one level from one thread at a time.
class Level {
public:
    static constexpr int max_side = 4096;

    /// Gives the bytes of a file, or throws Error.
    using FileReader = std::function<std::string(const std::filesystem::path&)>;

    /// All floor.
    explicit Level(Size size, LevelOptions options = {});
    /// From rows of UTF-8 text; see `kinds`. A character that the legend lacks is a marker on floor. Blank
    /// lines at either end, and any indent that all rows share, are ignored.
    explicit Level(std::string_view plan, LevelOptions options = {});
    Level(const Level& other);
    Level(Level&& other) noexcept;
    Level& operator=(Level other) noexcept;
    ~Level();

    // Tiles.
    [[nodiscard]] Size size() const;
    [[nodiscard]] const LevelKind& kind_at(Tile tile) const;
    /// A door starts shut.
    void set_kind(Tile tile, const LevelKind& kind);
    /// Under a roof there is no sun and little sky, but for what comes in at windows, doors and open sides.
    /// Roofs are not drawn.
    void set_roof(const Rect& tiles, bool roofed = true);
    [[nodiscard]] bool is_roofed(Tile tile) const;

    /// At once, or as `advance` counts so many seconds for the whole way.
    void open_door(Tile tile, float seconds = 0);
    void shut_door(Tile tile, float seconds = 0);
    /// From 0, shut, to 1. Light and sight pass through the gap, and feet once it is half open.
    void set_door(Tile tile, float open);
    /// How far open it is. Nothing for a tile that is no door.
    [[nodiscard]] std::optional<float> door_at(Tile tile) const;

    /// In the order of the plan or the map.
    [[nodiscard]] const std::vector<LevelMarker>& markers() const;
    /// Those with this name or type.
    [[nodiscard]] std::vector<LevelMarker> markers(std::string_view name) const;
    /// The first of them. Throws Error if there is none.
    [[nodiscard]] const LevelMarker& marker(std::string_view name) const;
    /// What `load_level` took for walls, and its warnings.
    [[nodiscard]] const std::vector<std::string>& notes() const;

    // Parts. Edit one through `[]`, and the next query or scene has the change. A reference lasts until its
    // part is removed.
    LevelLampId add_lamp(const LevelLamp& lamp);
    LevelViewerId add_viewer(const LevelViewer& viewer);
    LevelSpriteId add_sprite(const LevelSprite& sprite);
    [[nodiscard]] LevelLamp& operator[](LevelLampId id);
    [[nodiscard]] LevelViewer& operator[](LevelViewerId id);
    [[nodiscard]] LevelSprite& operator[](LevelSpriteId id);
    [[nodiscard]] const LevelLamp& operator[](LevelLampId id) const;
    [[nodiscard]] const LevelViewer& operator[](LevelViewerId id) const;
    [[nodiscard]] const LevelSprite& operator[](LevelSpriteId id) const;
    void remove(LevelLampId id);
    void remove(LevelViewerId id);
    void remove(LevelSpriteId id);
    [[nodiscard]] std::vector<LevelLampId> lamps() const;
    [[nodiscard]] std::vector<LevelViewerId> viewers() const;
    [[nodiscard]] std::vector<LevelSpriteId> sprites() const;

    // Time.
    /// From 0 up to 24; others wrap round. The light changes a minute at a time.
    void set_hour(float hour);
    [[nodiscard]] float hour() const;
    /// Swings doors, makes flames flicker, art animate and emotes fade, and lets each side look. It leaves
    /// the hour alone.
    void advance(float seconds);

    // Light and sight.
    /// A tile that blocks sight has the brightest lamplight of the open tiles beside it.
    [[nodiscard]] LevelLight light_at(glm::vec2 point) const;
    /// `exposure_percent` is what is left of the viewer's range, as for a target that crouches.
    [[nodiscard]] Detection detect(LevelViewerId viewer, glm::vec2 point, int exposure_percent = 100) const;
    [[nodiscard]] bool sees(LevelViewerId viewer, glm::vec2 point, int exposure_percent = 100) const {
        return detect(viewer, point, exposure_percent).seen();
    }
    /// Where it looks from: its place, unless that is in a wall.
    [[nodiscard]] glm::vec2 eye_of(LevelViewerId viewer) const;
    /// The viewers of a side that see a target there.
    [[nodiscard]] std::vector<LevelViewerId> seen_by(LevelSide side, glm::vec2 point,
                                                     int exposure_percent = 100) const;
    /// As it stands now. A door stops blocking as soon as it is ajar.
    [[nodiscard]] bool blocks_sight(Tile tile) const;
    /// Whether nothing blocks sight between two points, up to 40 tiles apart.
    [[nodiscard]] bool has_line_of_sight(glm::vec2 from, glm::vec2 to) const;
    /// A tile is visible while any part of it is in view. The player's side remembers from its first viewer
    /// on, and any other from when it is first asked about or drawn.
    [[nodiscard]] Knowledge knowledge(LevelSide side, Tile tile) const;
    /// The side remembers every tile, fixed lamp and piece of scenery as it is now.
    void reveal(LevelSide side);
    /// A few lines for a tooltip: what is there, its light, and who would see a target there and why. It says
    /// no more than the view shows.
    [[nodiscard]] std::string describe(glm::vec2 point, const LevelView& view = {}) const;

    // Sound goes from tile to tile, round whatever blocks sight.
    /// How far it travels to get there. Nothing if that is more than `radius`, which may be up to 200.
    [[nodiscard]] std::optional<float> sound_distance(glm::vec2 from, glm::vec2 to, int radius) const;
    /// Returns the viewers of a side that hear it, nearest first.
    std::vector<LevelViewerId> make_noise(glm::vec2 at, int radius, LevelSide side = LevelSide::guards);
    /// Those of the last two seconds, and at most 64.
    [[nodiscard]] const std::vector<LevelNoise>& noises() const;

    // Movement.
    /// Whether feet may stand there now.
    [[nodiscard]] bool is_open(Tile tile) const;
    /// The centres along a cheapest way, in steps of eight directions, and then `to` itself. It ends beside a
    /// goal that feet cannot enter. Empty if there is no way.
    [[nodiscard]] std::vector<glm::vec2> path(glm::vec2 from, glm::vec2 to,
                                              const LevelRoute& route = {}) const;
    /// Takes a viewer so far along a path, and turns it by up to `most_turn` to face its way. It opens a door
    /// that it comes to and waits for it, and drops a path that has been barred. Returns whether any of the
    /// path is left. In a level `by_tile` it takes one step, whatever the distance.
    bool follow(LevelViewerId viewer, std::vector<glm::vec2>& path, float distance, float most_turn = 180);
    /// Where something thrown or shot stops: at `to`, or just short of the first tile that is shut to sight
    /// and feet.
    [[nodiscard]] glm::vec2 cast(glm::vec2 from, glm::vec2 to) const;
    /// Where a disc ends up that tries to move by `offset`, sliding along what it meets. `radius` is under a
    /// half.
    [[nodiscard]] glm::vec2 walk(glm::vec2 from, glm::vec2 offset, float radius = 0.3F) const;

    // The picture.
    /// A speech bubble, which follows its viewer, replaces that viewer's last, and fades after `seconds`. A
    /// side sees it while it sees the speaker.
    void emote(LevelViewerId viewer, std::string text, Rgb colour = white, float seconds = 2);
    void emote(glm::vec2 at, std::string text, Rgb colour = white, float seconds = 2);
    /// One that shows the whole level, in the projection that its art was drawn for.
    [[nodiscard]] Camera camera(Size viewport) const;
    /// One of so many pixels a tile, on a point, but not so near the level's edge that it looks past it.
    [[nodiscard]] Camera camera(Size viewport, float zoom, glm::vec2 centre) const;
    /// Each side has its own, and only what has changed is painted again. Labels, lamps, cones, moving quads
    /// and layers that you add last until the next call.
    [[nodiscard]] Scene& scene(const Camera& camera, const LevelView& view = {});
    /// The sprite that is drawn at a pixel of the latest scene, or of that view's latest.
    [[nodiscard]] std::optional<LevelSpriteId> sprite_at(glm::vec2 pixel) const;
    [[nodiscard]] std::optional<LevelSpriteId> sprite_at(glm::vec2 pixel, const LevelView& view) const;

private:
    struct State;
    friend Level load_level(const std::filesystem::path& file, LevelOptions options, const FileReader& read);

    std::unique_ptr<State> state_;
};

/// A Tiled map, as .tmx or .tmj, with its art, walls, doors, windows, cover, roofs, lamps and markers: see
/// docs/library.md. Throws Error, naming the file, the part of it and the cause.
/// With `read`, the map and all that it names come from that and not from the disk.
[[nodiscard]] Level load_level(const std::filesystem::path& file, LevelOptions options = {},
                               const Level::FileReader& read = {});

} // namespace gloam
