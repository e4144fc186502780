#pragma once

#include "colony/present/light/known_light.hpp"
#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// Keeps the still part of the scene up to date for the chunks in view: terrain, slopes, light and fog.
/// A chunk is painted again only when something that it shows has changed.
class MapPainter {
public:
    void paint(const PaintContext& context, Style style, Stage& stage);

private:
    /// If any of this changes, nothing painted so far is of use.
    struct Manner {
        Style style{};
        Projection projection{};
        bool modelled = false;
        bool reveal = false;
        bool distant = false;
        int stride = 0;

        friend bool operator==(const Manner&, const Manner&) = default;
    };
    /// Each stamp sums up what one part of a chunk was painted from.
    struct Painted {
        std::optional<std::uint64_t> blocker_stamp;
        std::optional<std::uint64_t> terrain_stamp;
        std::optional<std::uint64_t> shadow_stamp;
        std::optional<std::uint64_t> shade_stamp;
        /// The sun's shadow on remembered tiles and on visible ones. Each is worked out when it is first
        /// needed.
        std::array<std::bitset<chunk_area>, 2> shadowed;
        std::array<std::bitset<chunk_area>, 2> shadow_known;
    };

    /// Calls `visit(tile of the board, index in the chunk)` for each tile of a chunk of the scene.
    void each_tile(const Stage& stage, Tile chunk, auto&& visit) const;
    [[nodiscard]] Rect board_tiles_of(Tile chunk) const;
    void paint_terrain(const PaintContext& context, Stage& stage, Tile chunk);
    void paint_slopes(const Board& board, Stage& stage, Tile chunk) const;
    void paint_blockers(const Vantage& vantage, Stage& stage, Tile chunk) const;
    void follow_sun(const Vantage& vantage, Tile chunk, Painted& painted);
    void paint_shades(const PaintContext& context, Stage& stage, Tile chunk, Painted& painted);
    void forget_outside(const Rect& chunks, Stage& stage);

    Manner manner_;
    std::map<std::pair<int, int>, Painted> painted_;
    ChunkPicture picture_;
    KnownLight known_light_;
    int shadow_budget_ = 0; // Chunks, in this frame.
};

} // namespace colony
