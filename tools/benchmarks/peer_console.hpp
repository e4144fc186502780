#pragma once

#include <libtcod/context.h>

#include "screen.hpp"

namespace bench {

inline constexpr int glyph_pixels = 8;

/// What both sides show. Glyph, ink and paper all differ from the frame before.
[[nodiscard]] inline Cell changing_cell(Tile tile, int frame) {
    const std::uint32_t bits = std::uint32_t(tile.x + 241 * tile.y + 7919 * frame) * 0x9E3779B1;
    const auto byte = [bits](int shift, int mask) { return std::uint8_t(bits >> shift & mask); };
    return {SpriteId('!' + ((tile.x + 7 * tile.y + frame) & 63)),
            {byte(24, 255), byte(16, 255), byte(8, 255)},
            {byte(20, 63), byte(12, 63), byte(4, 63)}};
}

/// libtcod's OPENGL2 renderer, with a full screen of changing cells and no display.
/// Make it before any context of ours: SDL ends by shutting down the EGL display, which the two may share.
class PeerConsole {
public:
    explicit PeerConsole(const Atlas& glyphs);
    ~PeerConsole();
    PeerConsole(const PeerConsole&) = delete;
    PeerConsole& operator=(const PeerConsole&) = delete;

    [[nodiscard]] Drawer drawer();
    void make_current();
    void draw(int frame);

private:
    tcod::TilesetPtr tileset_;
    tcod::ContextPtr context_;
    tcod::ConsolePtr console_;
    void* gl_context_ = nullptr;
    int frames_ = 0;
};

} // namespace bench
