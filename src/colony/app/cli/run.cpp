#include <cmath>
#include <numbers>

#include "colony/app/cli/invocation.hpp"
#include "colony/app/cli/network_commands.hpp"
#include "colony/app/cli/stop_signals.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/display/offscreen.hpp"
#include "colony/app/display/play.hpp"
#include "colony/app/display/sound_output.hpp"
#include "colony/app/display/window.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/audio/wav.hpp"
#include "gloam/import/png.hpp"

namespace colony {
namespace {

void print_map_notes(const WorldArguments& arguments, const World& world, std::ostream& errors) {
    for (const std::string& note : world.origin.notes)
        errors << "gloam: " << arguments.map.string() << ": " << note << '\n';
}

/// For a command that draws. What is wrong with the view is refused before any tick is run.
Playthrough begin_for_view(const Invocation& given, std::ostream& errors) {
    return begin_playthrough(given.world, [&](const World& world) {
        print_map_notes(given.world, world, errors);
        if (given.world.ticks == 0) return;
        if (given.view.centre) require_on_map(world, *given.view.centre, "--centre");
        if (given.subcommand != Subcommand::play) return Offscreen::check(world, given.view);
        (void)standard_art(given.view.tileset);
        Window::require_display();
    });
}

void render(const Invocation& given, std::ostream& errors) {
    require_writable(given.out);
    write_file(given.out,
               encode_png(Offscreen(begin_for_view(given, errors), given.world, given.view).picture()));
}

void play_or_render(const Invocation& given, std::ostream& errors) try {
    const StopSignals signals;
    play(begin_for_view(given, errors), given.world, given.view, errors);
} catch (const NoDisplay& error) {
    if (!given.bare) throw NoDisplay(std::string(error.what()) + "; `gloam render` needs none");
    errors << "gloam: " << error.what() << ", so the colony at dusk is drawn to gloam.png instead\n";
    constexpr int ticks_until_dusk = 3 * ticks_per_hour + 10 * ticks_per_minute;
    render({.subcommand = Subcommand::render, .world = {.ticks = ticks_until_dusk}, .out = "gloam.png"},
           errors);
}

void simulate(const Invocation& given, std::ostream& out, std::ostream& errors) {
    if (!given.save.empty()) require_writable(given.save);
    std::optional<StopSignals> signals;
    if (!given.world.record.empty()) signals.emplace();
    Playthrough playthrough = begin_playthrough(
        given.world, [&](const World& world) { print_map_notes(given.world, world, errors); });
    if (!given.save.empty()) save_world(given.save, playthrough.world());
    playthrough.finish();
    print_summary(out, playthrough.world());
}

void listen(const Invocation& given, std::ostream& errors) {
    require_writable(given.out);
    Playthrough playthrough = begin_playthrough(given.world, [&](const World& world) {
        if (given.view.centre) require_on_map(world, *given.view.centre, "--centre");
        print_map_notes(given.world, world, errors);
    });
    const double facing = given.facing_degrees * std::numbers::pi / 180;
    const Listener listener{centre_of(given.view.centre.value_or(playthrough.world().player().home)),
                            {std::sin(facing), std::cos(facing)}};
    write_file(given.out, audio::encode_wav(listen_to(playthrough, listener, given.seconds)));
}

void replay(const Invocation& given, std::ostream& out, std::ostream& errors) {
    Playthrough playthrough = Playthrough::replaying(
        given.recording, given.watch ? Replay::Purpose::watch : Replay::Purpose::check);
    const auto warn_of_other_rules = [&](std::string_view outcome) {
        if (!playthrough.replay()->has_other_rules()) return;
        errors << "gloam: " << given.recording.string() << ": was recorded under other rules, " << outcome
               << '\n';
    };
    if (given.watch) {
        warn_of_other_rules("and may not go as it did");
        return play(std::move(playthrough), given.world, given.view, errors);
    }
    while (!playthrough.replay()->over()) playthrough.step();
    warn_of_other_rules("but comes out the same");
    print_summary(out, playthrough.world());
}

void profile(const Invocation& given, std::ostream& out, std::ostream& errors) {
    const bool traced = !given.trace.empty();
    if (traced) require_writable(given.trace);
    FrameTrace trace;
    Offscreen game(begin_for_view(given, errors), given.world, given.view);
    const FrameProfile measured = game.profile(given.frames, traced ? &trace : nullptr);
    if (traced) write_file(given.trace, chrome_trace(trace));
    print_profile(out, measured, given.json);
}

void report(const Invocation& given, std::ostream& out, std::ostream& errors) {
    std::vector<Journey> journeys;
    const std::unique_ptr<World> world = make_world(given.world, [&](const World& start) {
        for (const Tile tile : given.tiles) require_on_map(start, tile, "X,Y");
        if (!given.scenario.empty()) journeys = load_scenario(given.scenario, start.board.size());
        print_map_notes(given.world, start, errors);
    });
    switch (given.subcommand) {
        case Subcommand::look: return print_look(out, *world, given.tiles[0], given.view.start.view.reveal);
        case Subcommand::grid: return print_grid(out, *world, given.grid);
        case Subcommand::sight: {
            const Viewer viewer{given.tiles[0], given.viewer.radius, given.viewer.corners};
            return print_view(
                out, *world,
                see(world->level.opacity(), viewer, Cone(given.facing_degrees, given.arc_degrees)));
        }
        default:
            if (given.scenario.empty()) journeys.push_back({given.tiles[0], given.tiles[1]});
            for (const Journey& journey : journeys) print_path_length(out, *world, journey.from, journey.to);
    }
}

void carry_out(const Invocation& given, std::ostream& out, std::ostream& errors) {
    switch (given.subcommand) {
        case Subcommand::play: return play_or_render(given, errors);
        case Subcommand::render: return render(given, errors);
        case Subcommand::sim: return simulate(given, out, errors);
        case Subcommand::replay: return replay(given, out, errors);
        case Subcommand::profile: return profile(given, out, errors);
        case Subcommand::listen: return listen(given, errors);
        case Subcommand::serve: return serve(given, out, errors);
        case Subcommand::join: return join_server(given, out, errors);
        case Subcommand::missions: return print_missions(out, *given.world.campaign);
        case Subcommand::notices:
            out << "DejaVu Sans Mono\n\n"
                << embedded_asset("glyphs.notice") << "\nLato\n\n"
                << embedded_asset("text.notice");
            return;
        default: return report(given, out, errors);
    }
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) try {
    if (const std::optional<Invocation> given = read_command_line(std::move(arguments), out))
        carry_out(*given, out, errors);
    if (!out.flush()) throw Error("standard output cannot be written");
    return 0;
} catch (const Error& error) {
    errors << "gloam: " << error.what() << '\n';
    return 2;
} catch (const Stopped& stopped) {
    return Stopped::first_status + stopped.signal;
} catch (const std::bad_alloc&) {
    errors << "gloam: there is not enough memory for a world or a picture of this size\n";
    return 2;
}

} // namespace colony
