#include <random>

#include "colony/app/cli/mission_options.hpp"
#include "colony/app/cli/network_options.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/inspect/frame_trace.hpp"

namespace colony {
namespace {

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
        case Subcommand::serve: add_serve_options(options, given); break;
        case Subcommand::join: add_join_options(options, given); break;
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

constexpr std::array<std::string_view, 14> subcommand_names{
    "play", "render",  "sim",     "replay",   "look",   "grid",  "sight",
    "path", "profile", "notices", "missions", "listen", "serve", "join"};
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
                                           "Write what the player would hear to a WAV, with no device",
                                           "Host a shared game, with no graphics",
                                           "Join a shared game"};

void declare(CLI::App& app, Invocation& given) {
    app.set_version_flag("--version", "gloam " GLOAM_VERSION);
    app.require_subcommand(1);
    for (std::size_t i = 0; i < subcommand_names.size(); ++i) {
        const auto which = Subcommand(i);
        Options options(*app.add_subcommand(std::string(subcommand_names[i]), subcommand_help[i]), given);
        add_own_options(which, options, given);
        if (which != Subcommand::notices && which != Subcommand::missions) options.add_processor();
        if (which != Subcommand::notices && which != Subcommand::replay && which != Subcommand::missions &&
            which != Subcommand::join)
            options.add_world();
        if (which == Subcommand::play || which == Subcommand::render || which == Subcommand::profile ||
            which == Subcommand::join)
            options.add_view();
    }
    app.get_subcommand("serve")->get_option("--ticks")->description(
        "End after this many; a day is 7200 (once every colony has won or lost)");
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
    const bool in_window =
        given.subcommand == Subcommand::play || given.subcommand == Subcommand::join || given.watch;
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
        refuse_if_same(output, {"--password-file", given.password_file});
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
    if (given.subcommand == Subcommand::serve) settle_hosting(named, given);
    if (given.subcommand == Subcommand::join) settle_joining(given);
    given.world.founding.empty |=
        given.subcommand == Subcommand::sight || given.subcommand == Subcommand::path;
    return given;
}

} // namespace colony
