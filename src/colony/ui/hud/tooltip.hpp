#pragma once

#include "colony/present/text/describe.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// A card of wrapped text beside a tile, and always on screen.
class TileCard {
public:
    TileCard(const Screen& screen, const char* id, Tile tile,
             ImGuiWindowFlags flags = ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_Tooltip);
    ~TileCard();

private:
    std::optional<Card> card_;
};

void draw_tooltip(const Screen& screen, const TileReport& report);

} // namespace colony
