#pragma once

#include <glm/vec2.hpp>
#include <variant>

#include "gloam/scene/atlas.hpp"
#include "gloam/scene/chunked.hpp"

// The structs here are uploaded as they stand, so the shaders depend on their layout.

namespace gloam {

/// One tile of a CellLayer: a sprite multiplied by `ink`, over `paper`.
struct Cell {
    SpriteId sprite = SpriteId::none; ///< With none, nothing is drawn, not even paper.
    Rgb ink = white;
    Rgb paper;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// A picture on every tile, lying on the ground. Its cost follows the screen's pixels, not the tiles.
struct CellLayer {
    /// Bits of `flips`. As in Tiled, a sprite is first transposed, and then mirrored.
    static constexpr std::uint8_t mirror_x = 1, mirror_y = 2, transpose = 4;
    /// Anticlockwise.
    static constexpr std::uint8_t quarter_turn = transpose | mirror_y;

    std::string_view name = "cells";    ///< For profilers. Use a literal.
    std::shared_ptr<const Atlas> atlas; ///< Without one, cells show only their paper.
    bool lit = true;                    ///< One that is not is an overlay, and shows on unknown ground too.
    float opacity = 1;
    TileMap<Cell> cells;
    /// Its cells have no paper, so what lies under the layer shows where their sprites are clear.
    bool transparent = false;
    /// It multiplies what lies under it. White cells thus light a frame that the host has drawn.
    bool multiplies = false;
    TileMap<std::uint8_t> flips{};
};

enum class Pose : std::uint8_t {
    flat,    ///< On the ground, centred on its place, and lit pixel by pixel.
    upright, ///< Facing the camera, standing on its place, and lit as that place is.
    /// The faces of a cube that stands on a tile. From above, only the top shows. A camera that turns needs
    /// all five, so give it a Box instead.
    block_top,
    block_south,
    block_east,
};

struct Quad {
    static constexpr std::uint8_t mirrored = 1;
    static constexpr std::uint8_t unlit = 2;
    static constexpr std::uint8_t additive = 4; ///< Brightens what is under it, and hides nothing.
    static constexpr std::uint8_t sways = 8;    ///< Upright, and in sight, it leans in the scene's wind.
    // Only a scene with Lights heeds the rest.
    static constexpr std::uint8_t blooms = 16; ///< Upright and moving, it glows into the air round it.
    static constexpr std::uint8_t casts_shadow =
        32; ///< Upright and moving, its shape falls on the ground, faintly.
    static constexpr std::uint8_t stands_out = 64; ///< It never sinks into the dark.
    static constexpr std::uint8_t bumpy =
        128; ///< Flat, it catches the light by its normals, as upright ones do.

    glm::vec2 at{}; ///< In tiles: the middle of tile (0, 0) is (0.5, 0.5).
    SpriteId sprite{};
    std::uint8_t columns = 1; ///< How many cells of the atlas it spans.
    std::uint8_t rows = 1;
    Rgba tint{white};
    std::int8_t nudge_x = 0; ///< On screen, in sixteenths of a tile. It leaves depth alone.
    std::int8_t nudge_y = 0;
    Pose pose = Pose::upright;
    std::uint8_t flags = 0;
    /// A flat quad is scaled and then turned about its middle, on the ground; an upright one about its foot,
    /// on screen. Its normals turn with it.
    float degrees = 0;     ///< Anticlockwise.
    glm::vec2 scale{1, 1}; ///< A negative one flips it.

    [[nodiscard]] bool is_transformed() const { return degrees != 0 || scale != glm::vec2(1); }

    friend bool operator==(const Quad&, const Quad&) = default;
};

/// One frame of a set, at its full span.
[[nodiscard]] inline Quad quad_of(const SpriteSet& set, std::size_t frame, glm::vec2 at, Pose pose) {
    return {.at = at,
            .sprite = set.frame(frame),
            .columns = std::uint8_t(set.span.width),
            .rows = std::uint8_t(set.span.height),
            .pose = pose};
}

/// A solid with square corners that stands on one tile, and leans with the ground as that slopes. Lengths
/// along the ground are in sixteenths of a tile, and heights in sixteenths of a block's.
struct Box {
    /// Bits of `faces`. The sides are in the order of `sides`.
    static constexpr std::uint8_t north = 1, east = 2, south = 4, west = 8, top = 16, all = 31;

    Tile at;
    /// Each is one cell that covers the whole tile, and the box shows its own part of that. Sides stand on
    /// `low`, and a box taller than a block takes as many cells as it needs, from `side_sprite` downwards.
    SpriteId top_sprite{};
    SpriteId side_sprite{};
    Rgba tint{white}; ///< A translucent box hides nothing that is drawn after it.
    std::array<std::uint8_t, 4> extent{0, 0, 16, 16}; ///< Left, top, right and bottom, within its tile.
    std::int8_t low = 0;
    std::int8_t high = 16;
    std::uint8_t faces = all; ///< Leave out those that a neighbour covers.
    std::uint8_t flags = 0;   ///< Quad::unlit and Quad::stands_out.

    friend bool operator==(const Box&, const Box&) = default;
};

/// What a layer of quads is for.
enum class QuadRole : std::uint8_t {
    sprites,
    /// Flat art on the ground. With Lights, cones lie over it, and the still ones cost nothing from frame to
    /// frame.
    decals,
    /// Flat, dark art. With Lights, only its alpha counts: it dims the ground, but not out of its band.
    shadows,
    /// It shows only where a depth-sorted layer before it would hide it.
    silhouettes,
};

/// Sprites that go anywhere.
struct QuadLayer {
    /// No quad may reach farther than this many tiles from the chunk that holds it.
    static constexpr int reach = 3;

    std::string_view name = "quads";
    std::shared_ptr<const Atlas> atlas;
    /// Nearer quads hide farther ones, also across layers, and texels under half opaque are left out.
    /// Otherwise, and among equals, later quads cover earlier ones.
    bool depth_sorted = false;
    Chunked<std::vector<Quad>> still;
    std::vector<Quad> moving; ///< Drawn after the still ones.
    QuadRole role = QuadRole::sprites;
    /// These are drawn before any quad, in a layer that is depth sorted or of silhouettes. On an opaque tile,
    /// only the sky lights a top. In a layer with no atlas they wear the picture of the ground under them, if
    /// a scene has Lights.
    Chunked<std::vector<Box>> still_boxes{};
    std::vector<Box> moving_boxes{};
    /// Otherwise what is upright or unlit is left out where it stands on a tile that is not known.
    bool ignores_fog = false;
};

/// The square between four tile centres, with three fields sampled at those centres, in the order
/// north-west, north-east, south-west, south-east. A value of 128 or more is inside.
struct ConePatch {
    std::int16_t x = 0; ///< The north-west tile.
    std::int16_t y = 0;
    std::array<std::uint8_t, 4> reach{}; ///< Rimmed, and hatched where it is not solid.
    std::array<std::uint8_t, 4> solid{};
    std::array<std::uint8_t, 4> focus{}; ///< Brighter: it shows who looks where, however cones overlap.

    friend bool operator==(const ConePatch&, const ConePatch&) = default;
};

/// The merged view cones of one side.
struct ConeLayer {
    std::string_view name = "cones";
    Rgb colour = white;
    float strength = 1;         ///< Of the fill.
    bool cross_hatched = false; ///< So that sides differ by more than colour.
    std::vector<ConePatch> patches;
};

struct Mural;

/// A map's own art. It needs level ground, the projection that it was drawn for, and a scene whose `reach`
/// is at least its own. Art that was drawn from above also lies under a perspective camera, if the scene has
/// Lights.
struct MuralLayer {
    std::string_view name = "mural";
    std::shared_ptr<const Mural> mural;
    std::int64_t milliseconds = 0; ///< How long its animations have run.
    /// It draws nothing, and its roofs and tall pictures hide the depth-sorted quads of later layers.
    bool only_hides = false;
};

using Layer = std::variant<CellLayer, QuadLayer, ConeLayer, MuralLayer>;

static_assert(sizeof(Cell) == 8 && sizeof(Quad) == 32 && sizeof(ConePatch) == 16);

} // namespace gloam
