// A lit room, drawn to room.png with no window.
#include <gloam/import/files.hpp>
#include <gloam/level/level.hpp>
#include <gloam/render/headless.hpp>
#include <gloam/render/renderer.hpp>
#include <gloam/render/target.hpp>

int main() {
    using namespace gloam;
    LevelOptions options{load_sprite_sheet({ART "/sprites.png", {16, 16}, ART "/sprites.toml"})};
    options.legend = {{'.', kinds::floor("flagstones")}, {'#', kinds::wall("wall.top", "wall.side", true)}};
    Level level(R"(
        ####################
        #..................#
        #......#.....#.....#
        #...f..........g...#
        #......#.....#.....#
        #..................#
        ####################)",
                options);
    const glm::vec2 fire = level.marker("f").at;
    level.add_lamp({.at = fire, .colour = {255, 154, 48}, .radius = 9});
    level.add_sprite({.at = fire, .name = "brazier", .frame = 1, .scenery = true});
    const auto guard = level.add_viewer({.at = level.marker("g").at, .facing = 180, .arc = 70});
    level.add_sprite({.name = "sentry", .carried_by = guard});
    const HeadlessContext context;
    const RenderTarget target({960, 384});
    Renderer().draw(level.scene(level.camera({960, 384})));
    save_png(read_pixels({960, 384}), "room.png");
}
