#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <cmath>
#include <random>

#include "colony/app/cli/invocation.hpp"
#include "colony/app/cli/mission_options.hpp"
#include "colony/app/cli/option_values.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/inspect/frame_trace.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {
namespace {

using Text = const std::string&;
using Read = std::function<void(Text)>;

/// Declares the options of one subcommand.
class Options {
public:
    Options(CLI::App& command, Invocation& given) : command_(command), given_(given) {}

    /// An Error from `read` is reported under the option's name.
    CLI::Option* value(Text name, Text shape, Text help, const Read& read) {
        const auto read_each = [name, read](const CLI::results_t& texts) {
            try {
                for (Text text : texts) read(text);
            } catch (const Error& error) {
                throw Error(name + ": " + error.what());
            }
            return true;
        };
        return command_.add_option(name, read_each, help)->type_name(shape)->group(group_)->take_last();
    }

    template <class Enum>
    CLI::Option* choice(Text name, Enum& chosen, std::span<const std::string_view> names, Text help) {
        return value(name, joined(names, "|"), help,
                     [&chosen, names](Text text) { chosen = Enum(choice_from(text, names)); });
    }

    void choices(Text name, std::span<const std::string_view> names,
                 const std::function<void(std::size_t)>& choose) {
        value(name, "NAME,...", "Any of " + joined(names, ", "),
              [=](Text text) { choose(choice_from(text, names)); })
            ->delimiter(',')
            ->take_all();
    }

    CLI::Option* file(Text name, std::filesystem::path& path, Text help) {
        return value(name, "FILE", help, [&path](Text text) {
            if (text.empty()) throw Error("the name of a file is needed");
            path = text;
        });
    }

    CLI::Option* tile(Text name, Text help) {
        return value(name, "X,Y", help,
                     [&tiles = given_.tiles](Text text) { tiles.push_back(tile_from(text)); });
    }

    CLI::Option* flag(Text name, bool& set, Text help) {
        return command_.add_flag(name, set, help)->group(group_);
    }

    std::vector<CLI::Option*> options_in(Text group) {
        return command_.get_options([&](const CLI::Option* option) { return option->get_group() == group; });
    }

    CLI::Option* add_campaign();
    void add_world();
    void add_view();

private:
    void add_tileset();

    CLI::App& command_;
    Invocation& given_;
    std::string group_ = "Options";
};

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

void add_sight_options(Options& options, Invocation& given) {
    static constexpr std::string_view corner_names[] = {"sealed", "open"};
    options.tile("viewer", "Where the viewer stands")->required();
    options.value("--radius", "R", "In tiles (unlimited)", [&](Text text) {
        given.viewer.radius =
            int(std::min<std::uint64_t>(whole_number(text, 0, INT32_MAX), Viewer::unlimited));
    });
    CLI::Option* facing = options.value("--facing", "DEG", "0 is east and 90 is north", [&](Text text) {
        given.facing_degrees = real_number(text, -1e6, 1e6);
    });
    CLI::Option* arc = options.value("--arc", "DEG", "The width of the cone (360)",
                                     [&](Text text) { given.arc_degrees = real_number(text, 0, 360); });
    facing->needs(arc);
    options.choice("--corners", given.viewer.corners, corner_names,
                   "Whether sight passes between diagonal walls");
}

void add_replay_options(Options& options, Invocation& given) {
    options.file("recording", given.recording, "What --record wrote")->required();
    CLI::Option* watch = options.flag("--watch", given.watch, "Show it in the window");
    options.add_view();
    for (CLI::Option* option : options.options_in("View")) option->needs(watch);
}

void add_own_options(Subcommand which, Options& options, Invocation& given) {
    switch (which) {
        case Subcommand::sim:
            options.file("--save", given.save, "Save the world as it ends");
            [[fallthrough]];
        case Subcommand::play:
            options.file("--record", given.world.record, "Write a recording on exit, for `gloam replay`");
            break;
        case Subcommand::replay: add_replay_options(options, given); break;
        case Subcommand::render: options.file("--out", given.out, "The PNG to write")->required(); break;
        case Subcommand::look:
            options.tile("tile", "The tile to describe")->required();
            options.flag("--reveal", given.view.start.view.reveal, "No fog");
            break;
        case Subcommand::grid:
            options.choice("name", given.grid, grid_names, "Which grid")->required();
            break;
        case Subcommand::sight: add_sight_options(options, given); break;
        case Subcommand::path: {
            CLI::Option* from = options.tile("from", "Where the path starts");
            from->needs(options.tile("to", "Where it ends"));
            options.file("--scen", given.scenario, "A Moving AI scenario: a path for each row")
                ->excludes(from);
            break;
        }
        case Subcommand::profile:
            options.value("--frames", "N", "How many to draw (120)",
                          [&](Text text) { given.frames = int(whole_number(text, 1, 1'000'000)); });
            options.value(
                "--orbit", "DEG", "Turn the 3D view this far each second, at 60 frames a second",
                [&](Text text) { given.view.orbit_degrees = float(real_number(text, -3600, 3600)); });
            options.flag("--json", given.json, "Print JSON");
            options.file("--trace", given.trace, "Write a Chrome trace, which Perfetto opens");
            break;
        case Subcommand::missions: options.add_campaign(); break;
        case Subcommand::listen:
            options.file("--out", given.out, "The WAV to write")->required();
            options.value("--seconds", "N", "How long to listen, up to 1800 (10)",
                          [&](Text text) { given.seconds = real_number(text, 0.05, 1800); });
            options.value("--centre", "X,Y", "Where to listen from, unless a settler is in hand (the pod)",
                          [&](Text text) { given.view.centre = tile_from(text); });
            options.value("--facing", "DEG", "The way that the listener faces: 0 is east and 90 north (90)",
                          [&](Text text) { given.facing_degrees = real_number(text, -1e6, 1e6); });
            break;
        default: break;
    }
}

constexpr std::array<std::string_view, 12> subcommand_names{"play",    "render",  "sim",      "replay",
                                                            "look",    "grid",    "sight",    "path",
                                                            "profile", "notices", "missions", "listen"};
constexpr const char* subcommand_help[] = {"Open the game (the default)",
                                           "Draw one frame to a PNG, with no display",
                                           "Run with no graphics and print a JSON summary",
                                           "Re-run a recording, and fail at the first tick that differs",
                                           "Print a tile's tooltip as JSON",
                                           "Print a value for every tile",
                                           "Print 1 for each tile in line of sight",
                                           "Print the length of the shortest path",
                                           "Draw frames with no display and report where the time went",
                                           "Print the licences of the built-in fonts",
                                           "Print a campaign's missions as JSON",
                                           "Write what the player would hear to a WAV, with no device"};

void declare(CLI::App& app, Invocation& given) {
    app.set_version_flag("--version", "gloam " GLOAM_VERSION);
    app.require_subcommand(1);
    for (std::size_t i = 0; i < subcommand_names.size(); ++i) {
        const auto which = Subcommand(i);
        Options options(*app.add_subcommand(std::string(subcommand_names[i]), subcommand_help[i]), given);
        add_own_options(which, options, given);
        if (which != Subcommand::notices && which != Subcommand::replay && which != Subcommand::missions)
            options.add_world();
        if (which == Subcommand::play || which == Subcommand::render || which == Subcommand::profile)
            options.add_view();
    }
}

bool starts_on_title(const CLI::App& play) {
    return std::ranges::none_of(play.get_options(), [](const CLI::Option* option) {
        return option->count() > 0 && (option->get_group() == "World" || option->get_name() == "--menu");
    });
}

/// A window opens in 3D, but glyphs are at their best from above.
void choose_view(const CLI::App& command, Invocation& given) {
    ViewArguments& view = given.view;
    Projection& projection = view.start.camera.projection;
    for (const std::string name : {"--yaw", "--pitch", "--orbit"}) {
        const CLI::Option* option = command.get_option_no_throw(name);
        if (!option || option->count() == 0) continue;
        if (view.projection_chosen && projection != Projection::perspective)
            throw Error(name + " needs --view 3d, since the other views do not turn");
        projection = Projection::perspective;
        view.projection_chosen = true;
    }
    const bool in_window = given.subcommand == Subcommand::play || given.watch;
    if (in_window && !view.projection_chosen && view.start.view.style == Style::sprites && !view.whole_map)
        projection = Projection::perspective;
}

/// A save may replace the one that it was loaded from, and so may a recording, which starts with it.
void refuse_overwriting(const Invocation& given) {
    using Named = std::pair<std::string, const std::filesystem::path&>;
    const auto refuse_if_same = [](const Named& output, const Named& other) {
        if (!output.second.empty() && !other.second.empty() && is_same_file(output.second, other.second))
            throw Error(output.first + " and " + other.first + " name the same file");
    };
    const WorldArguments& world = given.world;
    const Named save("--save", given.save), record("--record", world.record);
    const Named out("--out", given.out), trace("--trace", given.trace);
    refuse_if_same(save, record);
    for (const Named& output : {out, trace}) refuse_if_same(output, {"--load", world.load});
    for (const Named& output : {save, record, out, trace}) {
        refuse_if_same(output, {"--map", world.map});
        refuse_if_same(output, {"--content", world.content_file});
        refuse_if_same(output, {"--tileset", given.view.tileset.file});
    }
}

} // namespace

std::optional<Invocation> read_command_line(std::vector<std::string> arguments, std::ostream& out) {
    Invocation given{.bare = arguments.empty()};
    const bool general =
        !given.bare && (arguments[0] == "--help" || arguments[0] == "-h" || arguments[0] == "--version");
    if (!general && (given.bare || arguments[0].starts_with('-')))
        arguments.insert(arguments.begin(), "play");
    if (!general) {
        given.subcommand = Subcommand(choice_from(arguments[0], subcommand_names));
        arguments[0] = subcommand_names[std::size_t(given.subcommand)];
    }
    if (given.subcommand == Subcommand::play) given.world.founding.seed = std::random_device()() % 1'000'000;
    if (given.subcommand == Subcommand::listen) given.facing_degrees = 90;

    CLI::App app("Gloam: a colony game of light and sight, on its own tile renderer.", "gloam");
    declare(app, given);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + " (see --help)");
    }
    if (given.subcommand == Subcommand::path && given.tiles.empty() && given.scenario.empty()) {
        throw Error("path needs two tiles, such as 3,4 20,9, or --scen FILE");
    }
    refuse_overwriting(given);
    if (!given.trace.empty() && given.frames > FrameTrace::most_frames)
        throw Error("--trace: a trace is limited to " + std::to_string(FrameTrace::most_frames) + " frames");
    if (given.subcommand == Subcommand::play && starts_on_title(*app.get_subcommand("play")))
        given.view.start.menu = Menu::title;
    if (!given.view.tileset.file.empty() && app.get_subcommands().front()->count("--style") == 0)
        given.view.start.view.style = Style::glyphs;
    std::vector<std::string> named;
    for (const CLI::Option* option : app.get_subcommands().front()->get_options()) {
        if (option->count() > 0) named.push_back(option->get_name());
    }
    choose_mission(named, given);
    choose_view(*app.get_subcommands().front(), given);
    if (!given.world.content_file.empty())
        given.world.content = load_content(given.world.content_file, standard_art().sprites);
    given.world.founding.empty |=
        given.subcommand == Subcommand::sight || given.subcommand == Subcommand::path;
    return given;
}

} // namespace colony
