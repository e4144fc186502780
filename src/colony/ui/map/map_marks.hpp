#pragma once

#include "colony/present/things/bubbles.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

// What the interface draws on the map itself, under every window.

/// The numbers and arrows of overlays, when tiles are large enough to hold them.
void draw_overlay_marks(const Screen& screen);
/// The hovered tile, the look cursor, the selection and where it has been sent.
void draw_cursors(const Screen& screen);
/// Health and suspicion over heads, rings for noises, and a pointer at the edge for each threat off screen.
void draw_stealth_marks(const Screen& screen);
void draw_bubbles(const Screen& screen, Bubbles& bubbles);

/// Round a creature's feet, and open at the back, where it would pass behind them.
void draw_ring(const Screen& screen, glm::vec2 ground, Rgb colour, float size = 1);
/// A small meter, such as for health.
void draw_bar(const Screen& screen, glm::vec2 middle, float fraction, Rgb colour);
void outline_tile(const Screen& screen, Tile tile, ImU32 colour, float thickness);
void fill_tile(const Screen& screen, Tile tile, ImU32 colour);
void draw_arrow(const Screen& screen, Tile tile, Direction direction, ImU32 colour, float size = 1);
/// Points along `way`, at something that is off the screen.
void draw_pointer(ImDrawList& list, glm::vec2 at, glm::vec2 way, float length, ImU32 colour);

/// The chunks in view, each flashing as it is uploaded.
class ChunkFlashes {
public:
    void draw(const Screen& screen, std::span<const Tile> uploaded);

private:
    std::vector<std::pair<Tile, float>> flashes_;
};

} // namespace colony
