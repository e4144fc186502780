#include "peer_console.hpp"

#include <SDL.h>
#include <libtcod/console_types.h>
#include <libtcod/context_init.h>
#include <libtcod/version.h>

#include <numeric>

namespace bench {
namespace {

tcod::TilesetPtr tileset_of(const Atlas& glyphs) {
    std::vector<TCOD_ColorRGBA> pixels;
    for (const auto [rgb, alpha] : glyphs.image.values()) pixels.push_back({rgb.r, rgb.g, rgb.b, alpha});
    std::array<int, 256> codes{};
    std::iota(codes.begin(), codes.end(), 0);
    const Size size = glyphs.image.size();
    tcod::TilesetPtr tileset(TCOD_tileset_load_raw(size.width, size.height, pixels.data(), glyphs.columns(),
                                                   size.height / glyphs.cell.height, int(codes.size()),
                                                   codes.data()));
    require(tileset != nullptr, std::string("libtcod refused the glyphs: ") + TCOD_get_error());
    return tileset;
}

} // namespace

PeerConsole::PeerConsole(const Atlas& glyphs)
    : tileset_(tileset_of(glyphs)),
      console_(tcod::new_console(full_hd.width / glyph_pixels, full_hd.height / glyph_pixels)) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    // Otherwise SDL swallows Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    context_ = tcod::new_context({.tcod_version = TCOD_COMPILEDVERSION,
                                  .pixel_width = full_hd.width,
                                  .pixel_height = full_hd.height,
                                  .renderer_type = TCOD_RENDERER_OPENGL2,
                                  .tileset = tileset_.get(),
                                  .vsync = 0,
                                  .window_title = "peer"});
    require(context_->get_renderer_type() == TCOD_RENDERER_OPENGL2,
            "libtcod fell back from its OPENGL2 renderer");
    gl_context_ = SDL_GL_GetCurrentContext();
}

PeerConsole::~PeerConsole() {
    make_current();
}

Drawer PeerConsole::drawer() {
    return {[this] { make_current(); }, [this] { draw(++frames_); }};
}

void PeerConsole::make_current() {
    // SDL skips the switch if it believes that its context is still current.
    SDL_GL_MakeCurrent(context_->get_sdl_window(), nullptr);
    SDL_GL_MakeCurrent(context_->get_sdl_window(), gl_context_);
}

void PeerConsole::draw(int frame) {
    TCOD_ConsoleTile* out = console_->begin();
    for (const Tile tile : Rect{0, 0, console_->w, console_->h}) {
        const auto [glyph, ink, paper] = changing_cell(tile, frame);
        *out++ = {int(glyph), {ink.r, ink.g, ink.b, 255}, {paper.r, paper.g, paper.b, 255}};
    }
    context_->present(*console_);
}

} // namespace bench
