#pragma once

#include <span>

#include "colony/present/light/known_light.hpp"
#include "colony/present/stage.hpp"
#include "colony/present/vantage.hpp"
#include "colony/present/view_options.hpp"
#include "gloam/scene/legend.hpp"

namespace colony {

/// What the overlays say about one tile.
struct OverlayMark {
    std::optional<Rgb> wash;
    std::optional<int> number;
    std::optional<Direction> arrow;
};

[[nodiscard]] Legend legend_of(Overlay overlay);

void each_overlay(const Overlays& overlays, auto&& visit) {
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        if (overlays[i]) visit(Overlay(i));
    }
}

/// Fills the stage's overlay layer with washes, and keeps the numbers and arrows for the interface to draw.
/// Like everything else, overlays show only what the player may know.
class OverlayPainter {
public:
    void paint(const Vantage& vantage, const Overlays& overlays, Stage& stage);

    /// Calls `visit(tile of the board, mark)` for each tile in view that has a number or an arrow.
    void each_label(auto&& visit) const {
        for (const Tile place : places_) {
            const OverlayMark& mark = marks_[index_of(place)];
            if (mark.number || mark.arrow) visit(place * stride_, mark);
        }
    }

private:
    [[nodiscard]] std::size_t index_of(Tile place) const {
        return places_.size().index_of(place - Tile{places_.left, places_.top});
    }
    /// Washes blend, and a later number or arrow replaces an earlier one.
    void mark(Tile tile, const OverlayMark& added);
    void mark_overlay(const Vantage& vantage, Overlay overlay, const Rect& tiles);
    void mark_exposure(const Vantage& vantage, const Rect& tiles);

    Rect places_; // Tiles of the scene.
    int stride_ = 1;
    std::vector<OverlayMark> marks_;
    std::vector<std::array<std::uint16_t, 2>> watchers_; // Ours, and theirs.
    std::vector<EntityId> walkers_;
    KnownLight known_light_;
};

} // namespace colony
