#include "colony/app/cli/network_commands.hpp"

#include "colony/app/cli/stop_signals.hpp"
#include "colony/app/display/play.hpp"
#include "colony/app/display/window.hpp"

namespace colony {
namespace {

/// Returns the snapshot that has come, if one has. Throws Error once the client has failed.
std::unique_ptr<World> poll_server(net::Client& client, const net::Address& address, double wait_seconds) {
    if (stop_signal() != 0) throw Stopped();
    if (wait_seconds > 0) client.wait(wait_seconds);
    client.poll(wall_clock_ms() / 1000);
    if (client.state() == net::Client::State::failed) throw Error(address.url() + ": " + client.fault());
    return client.take_world();
}

constexpr double longest_wait_seconds = 0.05;

void play_headless(net::Client& client, std::unique_ptr<World> world, const net::Address& address,
                   std::ostream& errors) {
    constexpr double most_ms_between_polls = 20;
    for (int desyncs = 0; client.state() != net::Client::State::ended;) {
        if (std::unique_ptr<World> fresh =
                poll_server(client, address, client.ticks_waiting() > 0 ? 0 : longest_wait_seconds))
            world = std::move(fresh);
        for (const double until_ms = wall_clock_ms() + most_ms_between_polls;
             client.step(*world) && wall_clock_ms() < until_ms;) {
        }
        if (std::exchange(desyncs, client.desyncs()) != client.desyncs())
            errors << "gloam: out of step at tick " << client.last_desync()->number
                   << ", so the game is fetched afresh\n";
    }
}

} // namespace

void serve(const Invocation& given, std::ostream& out, std::ostream& errors) {
    const StopSignals signals;
    const net::Log log = [&](const std::string& line) { errors << "gloam: " + line + '\n' << std::flush; };
    net::Host host(make_world(given.world), given.hosting, log);
    log("Listening on " + host.address().url());
    if (!given.hosting.web.empty()) log("Browsers join at http://" + host.address().authority());
    host.run([] { return stop_signal() != 0; }, {"the server has stopped", true});
    if (!host.server().has_ended()) throw Stopped();
    print_summary(out, host.server().world());
}

void join_server(const Invocation& given, std::ostream& out, std::ostream& errors) {
    const StopSignals signals;
    if (!given.headless) Window::require_display();
    auto client = std::make_shared<net::Client>(given.joining);
    client->on_end = [&out](const World& world) {
        print_summary(out, world);
        out.flush();
    };
    std::unique_ptr<World> world;
    while (!world) world = poll_server(*client, given.joining.address, longest_wait_seconds);
    if (client->room().own.role != given.joining.role)
        errors << "gloam: every place is taken, so you are watching\n";
    if (given.headless) return play_headless(*client, std::move(world), given.joining.address, errors);
    play(Playthrough::shared(std::move(world), std::move(client)), given.world, given.view, errors);
}

} // namespace colony
