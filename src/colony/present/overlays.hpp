#pragma once

#include <span>

#include "colony/present/stage.hpp"
#include "colony/present/vantage.hpp"
#include "colony/present/view_options.hpp"

namespace colony {

/// What an overlay says about one tile.
struct OverlayMark {
    std::optional<Rgb> wash;
    std::optional<int> number;
    std::optional<Direction> arrow;
};

[[nodiscard]] OverlayMark overlay_mark(const Vantage& vantage, Overlay overlay, Tile tile);

struct Legend {
    struct Swatch {
        Rgb colour;
        std::string_view meaning;
    };

    std::string_view title;
    std::span<const Swatch> swatches;
    std::string_view note;
};

[[nodiscard]] Legend legend_of(Overlay overlay);

void each_overlay(const Overlays& overlays, auto&& visit) {
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        if (overlays[i]) visit(Overlay(i));
    }
}

/// Fills the stage's overlay layer with the washes. Numbers and arrows are left to the interface.
void paint_overlays(const Vantage& vantage, const Overlays& overlays, Stage& stage);

} // namespace colony
