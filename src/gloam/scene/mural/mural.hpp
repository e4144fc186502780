#pragma once

#include <optional>

#include "gloam/scene/atlas.hpp"
#include "gloam/scene/mural/lattice.hpp"

namespace gloam {

/// A rectangle of a mural's sheet, laid on a parallelogram of its picture. Uploaded as it stands.
struct Stamp {
    /// It belongs to the tile `owner`, and is not drawn while that is unknown.
    static constexpr std::uint32_t owned = 1;
    /// It reaches out of its owner's box. On an opaque tile it stands up, and takes that tile's light.
    static constexpr std::uint32_t overhangs = 2;
    /// It is not drawn while its owner is Shade::cleared.
    static constexpr std::uint32_t removable = 4;
    /// It hides whoever is behind its foot.
    static constexpr std::uint32_t stands = 8;
    /// It hides whoever is under it, as a roof or a tree top does.
    static constexpr std::uint32_t overhead = 16;
    /// The bits from here up are 0, or 1 more than a place in the mural's animations.
    static constexpr int animation_shift = 8;

    glm::vec2 corner{}; ///< Where the top left of the texels falls, in pixels.
    glm::vec2 across{}; ///< From there to their top right.
    glm::vec2 down{};
    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    std::int16_t owner_x = 0;
    std::int16_t owner_y = 0;
    Rgba tint{white};
    std::uint32_t flags = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;

    [[nodiscard]] Rect texels() const { return {left, top, left + width, top + height}; }
    [[nodiscard]] std::uint32_t animation() const { return flags >> animation_shift; }
    [[nodiscard]] bool hides() const { return (flags & (stands | overhead)) != 0; }
    /// The pixels round it.
    [[nodiscard]] Rect box() const;
};

static_assert(sizeof(Stamp) == 44);

/// The texels that an animated stamp shows for a while.
struct MuralFrame {
    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    std::int32_t milliseconds = 0;

    friend bool operator==(const MuralFrame&, const MuralFrame&) = default;

    [[nodiscard]] Rect texels() const { return {left, top, left + width, top + height}; }
};

using Animation = std::vector<MuralFrame>;

/// The frame that shows so long after the start. The animation must be of a finished mural.
[[nodiscard]] const MuralFrame& frame_at(const Animation& animation, std::int64_t milliseconds);

/// One layer of a mural: stamps on tiles, and then stamps that go anywhere.
struct Coat {
    /// Each is placed from the pixel of its tile's north-west corner, and that tile is its owner.
    std::vector<Stamp> palette;
    Tile first;                ///< The tile of `cells`' (0, 0).
    Grid<std::uint32_t> cells; ///< 0 for nothing, and otherwise 1 more than a place in the palette.
    std::vector<Stamp> loose;

    [[nodiscard]] Rect tiles() const {
        return {first.x, first.y, first.x + cells.size().width, first.y + cells.size().height};
    }
};

/// A whole map as someone drew it for one view, in pictures of any size. It never changes.
struct Mural {
    /// Each picture on the sheet is padded with its own edge to a multiple of this, so that halving the
    /// sheet mixes no two.
    static constexpr Size sheet_cell{8, 8};
    /// No stamp has an owner that lies more tiles than this from any part of it.
    static constexpr int max_reach = 16;
    static constexpr int max_tile_side = 4096;

    Lattice lattice;
    Size size;      ///< In tiles.
    Rgb background; ///< Under the first coat.
    /// The order in which a top-down coat's tiles are drawn. Isometric ones go from far to near.
    bool right_to_left = false;
    bool bottom_to_top = false;
    std::shared_ptr<const Atlas> sheet;
    std::vector<Coat> coats; ///< Bottom first.
    std::vector<Animation> animations;
    std::optional<Rect> frame; ///< The pixels of its picture, if that is not the shape of the map.

    // `finish` derives these from the above.
    int reach = 0;      ///< The farthest that any stamp lies from its owner, in tiles.
    Grid<Rgb> overview; ///< Each tile as one colour.
    bool hides = false; ///< Some stamp does.

    [[nodiscard]] bool covers(Tile tile) const { return lattice.is_within(tile, frame); }
};

/// Checks a mural and fills in what is derived. Throws Error for one that could not be drawn safely.
[[nodiscard]] std::shared_ptr<const Mural> finish(Mural mural);

/// Throws Error if it lies so far away that its `box` would overflow.
void check_placement(const Stamp& stamp);

/// How many tiles from `owner` its farthest part lies.
[[nodiscard]] int reach_of(const Stamp& stamp, Tile owner, const Lattice& lattice);

/// Appends the stamps that may touch these pixels, in the order to draw them.
void collect_stamps(const Mural& mural, const Rect& pixels, std::vector<Stamp>& stamps);

/// The tiles round these pixels.
[[nodiscard]] Rect tiles_under(const Rect& pixels, const Lattice& lattice);

} // namespace gloam
