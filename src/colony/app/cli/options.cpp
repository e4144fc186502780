#include "colony/app/cli/options.hpp"

#include <cmath>

#include "colony/sim/scheduler.hpp"
#include "gloam/field/sight_masks.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {

CLI::Option* Options::add_campaign() {
    return file("--campaign", given_.world.campaign_folder,
                "A folder of missions, in place of the built-in campaign")
        ->type_name("DIR");
}

void Options::add_world() {
    WorldArguments& world = given_.world;
    group_ = "World";
    value("--seed", "N", "Decides everything random (play: any; otherwise 1)",
          [&](Text text) { world.founding.seed = whole_number(text, 0, UINT64_MAX); });
    CLI::Option* terrain = choice("--terrain", world.terrain, terrain_names, "The generator (river)");
    CLI::Option* size =
        value("--size", "WxH", "In tiles (128x128, or more for many settlers)",
              [&](Text text) { world.size = size_from(text, min_generated_side, max_map_side); });
    CLI::Option* map = file("--map", world.map, "A Tiled, text or Moving AI map, in place of a generator");
    map->excludes(terrain)->excludes(size);
    value("--walls", "NAME,...|none",
          "The layers, classes and properties that block in a Tiled map (worked out)",
          [&](Text text) { world.walls = tiled::wall_choice_from(text); })
        ->needs(map);
    file("--content", world.content_file,
         "TOML that changes or adds tiles, creatures, items, goals, sprites and tuning");
    value("--settlers", "N", "How many land (6)",
          [&](Text text) { world.founding.settlers = int(whole_number(text, 0, max_creatures)); });
    value("--sides", "N", "How many rival colonies there are, each with that many settlers (1)",
          [&](Text text) { world.founding.colonies = int(whole_number(text, 1, max_colonies)); });
    value("--time", "HH:MM", "The clock at the start (16:00)", [&](Text text) {
        world.founding.start = parse_time(text);
        if (!world.founding.start) throw Error("'" + text + "' is not a time from 00:00 to 23:59");
    });
    flag("--empty", world.founding.empty, "No colony or raiders beyond what the map marks");
    flag("--peaceful", world.founding.peaceful, "No raiders, and no fighting between colonies");
    value("--weather", joined(weather_names, "|"),
          "Fixes the weather and the moon (changing; clear if empty or peaceful)",
          [&](Text text) { world.founding.weather = Weather(choice_from(text, weather_names)); });
    choice("--difficulty", world.founding.difficulty, difficulty_names, "Of the fort and the raids (normal)");
    std::vector<CLI::Option*> makers = options_in(group_);
    add_campaign();
    CLI::Option* mission = value("--mission", "NAME", "One of those that `gloam missions` lists",
                                 [&name = given_.mission](Text text) {
                                     if (text.empty()) throw Error("the name of a mission is needed");
                                     name = text;
                                 });
    CLI::Option* solution = flag("--solution", world.solution,
                                 "Play the mission's own solution: to its end, unless --ticks is given");
    makers.insert(makers.end(), {mission, solution});
    CLI::Option* load =
        file("--load", world.load, "A save, or the start of a recording, in place of all the above");
    for (CLI::Option* maker : makers) load->excludes(maker);
    value("--side", "N", "The one that is played and shown: colonies count from 1, and factions follow (1)",
          [&](Text text) { world.side = SideId(whole_number(text, 1, max_colonies + FactionRules::limit)); });
    flag("--autopilot", world.autopilot, "The built-in player gives that side's orders too");
    choice("--tactics", world.tactics, tactics_names,
           "What the autopilot, which it implies, does about the fort (quiet)")
        ->each([&](Text) { world.autopilot = true; });
    value("--ticks", "N", "Run this many first; a day is 7200",
          [&](Text text) { world.ticks = std::int64_t(whole_number(text, 0, INT32_MAX)); });
    group_ = "Options";
}

void Options::add_processor() {
    static constexpr std::string_view kernels[] = {"portable", "avx2", "avx512"};
    value("--threads", "N",
          "How many a large world's tick may use; no result depends on it (one for each core)",
          [](Text text) { use_threads(int(whole_number(text, 1, max_threads))); });
    value("--kernel", joined(kernels, "|"),
          "The instruction set for sight; no result depends on it (the fastest here)",
          [](Text text) { choose_sight_kernel(kernels[choice_from(text, kernels)]); });
}

void Options::add_tileset() {
    static constexpr std::string_view layouts[] = {"rows", "columns", "libtcod"};
    Tileset& tileset = given_.view.tileset;
    CLI::Option* sheet =
        file("--tileset", tileset.file, "A CP437 sheet, PNG or BMP, for the glyph style, which it implies");
    value("--tileset-layout", joined(layouts, "|"), "The order of its cells (worked out)", [&](Text text) {
        tileset.options.layout = SheetLayout(choice_from(text, layouts));
    })->needs(sheet);
    value("--tileset-cell", "WxH", "The size of its cells (worked out)", [&](Text text) {
        tileset.options.cell = size_from(text, 1, max_image_side);
    })->needs(sheet);
    value("--tileset-key", "RRGGBB", "The colour in it that means clear (worked out)", [&](Text text) {
        tileset.options.key = colour_from(text);
    })->needs(sheet);
}

void Options::add_view() {
    static constexpr std::string_view projections[] = {"top", "iso", "3d"};
    ViewArguments& view = given_.view;
    ViewOptions& options = view.start.view;
    group_ = "View";
    choice(
        "--view", view.start.camera.projection, projections,
        "From above, isometric, or in perspective (as the map's art is; in a window 3d, and otherwise top)")
        ->each([&](Text) { view.projection_chosen = true; });
    value("--yaw", "DEG", "The way that the 3D view looks, which it implies: 0 is north and 90 west (20)",
          [&](Text text) {
              view.start.camera.yaw_degrees = float(std::fmod(real_number(text, -1e6, 1e6), 360));
          });
    value("--pitch", "DEG", "How steeply it looks down, from 25 to 90 (42)", [&](Text text) {
        view.start.camera.pitch_degrees =
            float(real_number(text, Camera::lowest_pitch, Camera::highest_pitch));
    });
    choice("--style", options.style, style_names, "In blank, every tile is white and only light shows");
    add_tileset();
    value("--resolution", "WxH", "In pixels (1600x900)",
          [&](Text text) { view.resolution = size_from(text, 1, max_image_side); });
    value("--zoom", "PIXELS", "The size of a tile (32)", [&](Text text) {
        view.zoom = float(real_number(text, ViewArguments::smallest_zoom, ViewArguments::largest_zoom));
    });
    value("--centre", "X,Y", "The tile in the middle (the pod)",
          [&](Text text) { view.centre = tile_from(text); });
    value("--scale", "FACTOR", "The size of the interface (to suit the display)", [&](Text text) {
        view.scale = float(real_number(text, 0.5, 4));
        view.start.settings.scale_percent = int(std::lround(view.scale * 100));
    });
    choices("--overlay", overlay_names, [&](std::size_t overlay) { options.overlays.set(overlay); });
    choices("--panel", panel_names, [&](std::size_t panel) { view.start.panels[panel] = true; });
    choice("--menu", view.start.menu, menu_names,
           "The screen to start on (play with no world options: title)");
    choice("--cones", options.cones, cone_mode_names, "Whose view cones are drawn");
    value("--effects", "off|on|high",
          "On adds flicker and glow, and high bounced light (on; in a window on a GPU, high)",
          [&](Text text) {
              view.start.settings.effects = options.effects = Effects(choice_from(text, effects_names));
          });
    flag("--reveal", options.reveal, "No fog");
    flag("--unlit", options.unlit, "The art in its own colours");
    flag("--whole-map", view.whole_map, "The picture is exactly the map, with no HUD");
    flag("--paused", view.start.paused, "Start with the clock stopped");
    flag("--touch", view.start.touch, "Start with the layout for fingers");
    group_ = "Options";
}

} // namespace colony
