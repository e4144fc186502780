#include <fmt/core.h>

#include "colony/app/assets.hpp"
#include "colony/app/offscreen.hpp"
#include "peer_console.hpp"

namespace bench {
namespace {

void fill_cells(Scene& scene, int frame) {
    TileMap<Cell>& layer = std::get<CellLayer>(scene.layers.front()).cells;
    for (const Tile chunk : chunks_over(scene.bounds)) {
        ChunkOf<Cell>& cells = layer.edit(chunk);
        for (const Tile tile : tiles_of_chunk(chunk).clipped(scene.bounds))
            cells[index_in_chunk(tile)] = changing_cell(tile, frame);
    }
}

Result measure_glyphs() {
    const std::shared_ptr<const Atlas> glyphs = colony::standard_art().glyphs(glyph_pixels);
    PeerConsole peer(*glyphs);
    const HeadlessContext context;
    const RenderTarget target(full_hd);
    Renderer renderer;
    Scene scene = night_scene(glyph_pixels);
    scene.layers.emplace_back(CellLayer{.atlas = glyphs});
    int frame = 0;
    const auto draw_next = [&] {
        fill_cells(scene, ++frame);
        light_tiles(scene, frame);
        renderer.draw(scene);
    };
    Result result = alternate_frames({[&] { context.make_current(); }, draw_next}, peer.drawer());

    scene.lighting.mode = LightMode::unlit;
    draw_next();
    const Image ours = read_pixels(full_hd);
    peer.make_current();
    peer.draw(frame);
    const double differing = share_differing(ours, read_pixels(full_hd));
    context.make_current();
    require(differing < 0.01,
            fmt::format("with our light off, {:.1f}% of the pixels differ", 100 * differing));
    return result;
}

Result measure_game() {
    PeerConsole peer(*colony::standard_art().glyphs(glyph_pixels));
    colony::WorldArguments world;
    world.founding.start = colony::parse_time("21:00");
    colony::ViewArguments view;
    view.resolution = full_hd;
    view.start.view.effects = false;
    colony::Offscreen game(make_world(world), world, view);
    return alternate_frames({[&] { game.context().make_current(); }, [&] { game.frame(); }}, peer.drawer());
}

} // namespace

Rows frame_rows() {
    return {
        {"frame-glyphs", "1080p of lit 8-pixel cells, all changing; unlit OPENGL2", 1.2, measure_glyphs},
        {"frame-game", "1080p of the game at 21:00, effects off; the same libtcod frame", 0.5, measure_game}};
}

} // namespace bench
