#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/cli/reports.hpp"
#include "colony/net/server/host.hpp"

namespace colony {

enum class Subcommand : std::uint8_t {
    play,
    render,
    sim,
    replay,
    look,
    grid,
    sight,
    path,
    profile,
    notices,
    missions,
    listen,
    serve,
    join
};

/// A command line, read and checked.
struct Invocation {
    Subcommand subcommand = Subcommand::play;
    bool bare = false; ///< There were no arguments at all.
    WorldArguments world;
    ViewArguments view;

    std::filesystem::path out;
    std::filesystem::path save;
    std::filesystem::path recording; ///< To replay.
    bool watch = false;
    std::vector<Tile> tiles;
    GridName grid{};
    Viewer viewer;
    double facing_degrees = 0;
    double arc_degrees = 360;
    std::filesystem::path scenario;
    std::string mission;
    double seconds = 10;
    int frames = 120;
    bool json = false;
    std::filesystem::path trace;
    net::Hosting hosting;
    net::Joining joining;
    std::filesystem::path password_file;
    bool headless = false;
};

/// Returns nothing once it has printed the help or the version. Throws Error for a bad option.
[[nodiscard]] std::optional<Invocation> read_command_line(std::vector<std::string> arguments,
                                                          std::ostream& out);

/// The whole program: returns its exit status.
[[nodiscard]] int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

} // namespace colony
