#include "colony/app/cli/network_options.hpp"

#include <fmt/core.h>

#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"

namespace colony {

void add_serve_options(Options& options, Invocation& given) {
    net::Hosting& hosting = given.hosting;
    options.value(
        "--listen", "ADDRESS:PORT",
        fmt::format("Beyond loopback it needs a password or --open ({})", hosting.listen.authority()),
        [&](Text text) { hosting.listen = net::parse_address(text); });
    options.choice("--mode", hosting.mode, net::mode_names, "One colony for all, or one each (coop)");
    options.value("--players", "N", "Start once so many have joined (1; rivals 2)",
                  [&](Text text) { hosting.server.players = int(whole_number(text, 0, net::max_players)); });
    CLI::Option* password =
        options.file("--password-file", given.password_file, "Its one line is the password");
    options.flag("--open", hosting.is_open, "Let anyone in, with no password")->excludes(password);
    options.value("--speed", "N", "Times as fast as normal (1)", [&](Text text) {
        hosting.server.speed = int(whole_number(text, 1, net::max_server_speed));
    });
    options.file("--web", hosting.web, "Also serve the browser build, such as build/web")->type_name("DIR");
    options
        .value("--origin", "URL,...", "Other sites whose pages may join, such as https://games.example",
               [&](Text text) {
                   if (text.find("://") == std::string::npos)
                       throw Error("'" + text + "' must start with https:// or http://");
                   hosting.origins.push_back(net::parse_address(text));
               })
        ->delimiter(',')
        ->take_all();
    options.file("--save", given.save, "Where the game is kept, and resumed from (in the saves folder)");
    options.flag("--fresh", hosting.is_fresh, "Start again, where it would resume");
    options.file("--record", given.world.record, "Write a recording on exit, for `gloam replay`");
}

void add_join_options(Options& options, Invocation& given) {
    net::Joining& joining = given.joining;
    options
        .value("address", "ws://HOST:PORT", "The server",
               [&](Text text) { joining.address = net::parse_address(text); })
        ->required();
    options.value("--name", "NAME", "The same name takes you back to your place (Player N)", [&](Text text) {
        joining.name = net::trimmed(text);
        net::require_plain("a name", joining.name, net::max_name_characters);
    });
    options.choice("--role", joining.role, net::role_names, "Play, lead the raiders or watch (player)");
    options.file("--password-file", given.password_file, "Its one line is the password");
    options.flag("--autopilot", given.world.autopilot, "The built-in player gives your orders");
    options
        .choice("--tactics", given.world.tactics, tactics_names,
                "What the autopilot, which it implies, does about the fort (quiet)")
        ->each([&](Text) { given.world.autopilot = true; });
    options.flag("--headless", given.headless, "With no window");
}

void settle_hosting(std::span<const std::string> named, Invocation& given) {
    const auto has = [&](std::string_view name) { return std::ranges::count(named, name) > 0; };
    net::Hosting& hosting = given.hosting;
    WorldArguments& world = given.world;
    if (!given.password_file.empty()) hosting.server.password = net::load_password(given.password_file);
    net::require_safe(hosting);
    if (hosting.mode == net::Mode::rivals && !has("--players")) hosting.server.players = 2;
    if (hosting.mode == net::Mode::coop || !has("--sides"))
        make_room_for(hosting.mode, hosting.server.players, world);
    if (has("--ticks")) hosting.server.ticks = std::exchange(world.ticks, 0);
    if (has("--record") && hosting.server.ticks > Recorder::max_ticks)
        throw Error(fmt::format("--record: a recording is limited to {} ticks", Recorder::max_ticks));
    hosting.server.tactics = world.tactics;
    hosting.save = given.save;
    hosting.loaded = world.load;
    hosting.record = std::exchange(world.record, {});
}

void settle_joining(Invocation& given) {
    if (!given.password_file.empty()) given.joining.password = net::load_password(given.password_file);
    if (!given.world.autopilot) return;
    if (given.joining.role != net::Role::player)
        throw Error("--autopilot plays only a colony, so it takes no other --role");
    given.joining.autopilot = given.world.tactics;
}

} // namespace colony
