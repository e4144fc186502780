#include <fstream>
#include <future>

#include "colony/app/user_folders.hpp"
#include "colony/files/saves/recording_file.hpp"
#include "colony/files/saves/replay.hpp"
#include "colony/net/client/client.hpp"
#include "colony/net/proxy.hpp"
#include "colony/net/server/host.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"
#include "colony/net/wire/protocol.hpp"
#include "colony/sim/worlds.hpp"
#include "gloam/core/refuses.hpp"

namespace colony::net {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// A real server, on a free port of loopback.
class Sockets : public testing::Test {
protected:
    ~Sockets() override { stop(); }

    void start(std::unique_ptr<World> world) {
        host.emplace(std::move(world), hosting);
        address = host->address();
        running = std::async(std::launch::async,
                             [this] { host->run([this] { return stops.load(); }, {"stopped"}); });
    }
    void start() { start(generated({Terrain::patches, {40, 40}, 1})); }
    void stop() {
        stops = true;
        if (running.valid()) running.get();
    }

    static void follow(Client& client, std::unique_ptr<World>& world) {
        if (client.ticks_waiting() == 0) client.wait(0.002);
        client.poll(wall_clock_ms() / 1000);
        if (std::unique_ptr<World> fresh = client.take_world()) world = std::move(fresh);
        // One thread serves several clients, and none may keep the others from their sockets.
        for (const double until_ms = wall_clock_ms() + 20;
             world && client.step(*world) && wall_clock_ms() < until_ms;) {
        }
    }

    void expect_it_goes_on() {
        Client client({address});
        std::unique_ptr<World> world;
        while (!world && client.fault().empty()) follow(client, world);
        for (const Tick later = world ? world->clock.now + 3 : Tick{};
             client.fault().empty() && world->clock.now < later;)
            follow(client, world);
        EXPECT_EQ(client.fault(), "");
    }

    /// Returns the last message before it closed.
    static std::string drain(Socket& socket) {
        std::string last;
        for (; !socket.fault(); socket.wait(0.01)) {
            while (const std::optional<std::string> message = socket.receive()) last = *message;
        }
        return last;
    }

    /// All that comes back until the connection closes or, for an upgrade, the first part.
    [[nodiscard]] std::string http(const std::string& request, bool to_the_end = true) const {
        const int descriptor = connect_to_port(address.port);
        send(descriptor, request.data(), request.size(), MSG_NOSIGNAL);
        std::string reply;
        std::array<char, 4096> bytes;
        for (ssize_t count = 0;
             (to_the_end || reply.empty()) && (count = recv(descriptor, bytes.data(), bytes.size(), 0)) > 0;)
            reply.append(bytes.data(), count);
        close(descriptor);
        return reply;
    }

    TemporaryUserFolder folder{"XDG_DATA_HOME"};
    Hosting hosting{.listen = {.port = 0}};
    std::optional<Host> host;
    Address address;
    std::atomic<bool> stops = false;
    std::future<void> running;
};

TEST_F(Sockets, AWholeGameThroughASlowAndBreakingProxyEndsWithEqualHashesAndNoCommandLost) {
    constexpr std::int64_t fortnight = 14 * ticks_per_day;
    hosting.mode = Mode::rivals;
    hosting.server = {.players = 2, .speed = 250, .ticks = fortnight};
    hosting.record = folder / "game.gloam";
    start(contested({Terrain::river, {128, 128}, 4}, {.colonies = 2}));
    const Proxy proxy(address.port);
    const auto joining = [&](const char* name) {
        return Joining{.address = {.port = proxy.port}, .name = name, .autopilot = Tactics::quiet};
    };
    std::array<Client, 2> clients{Client(joining("Ann")), Client(joining("Bo"))};
    std::array<std::unique_ptr<World>, 2> worlds;
    std::array<std::int64_t, 2> given{};
    const auto is_over = [](const Client& client) { return client.final_hash() || !client.fault().empty(); };
    while (!std::ranges::all_of(clients, is_over)) {
        for (const int who : {0, 1}) {
            follow(clients[who], worlds[who]);
            // Letting go of nobody is always accepted, and no autopilot does it. None is given near the end,
            // when it might rightly come too late.
            const std::int64_t due =
                worlds[who] ? std::min(worlds[who]->clock.now.number, fortnight / 2) / 900 : 0;
            if (given[who] < due && !clients[who].give(*worlds[who], TakeControl{})) ++given[who];
        }
    }
    running.get();
    const World& truth = host->server().world();
    auto [start, recording] = load_recording(hosting.record);
    for (const int who : {0, 1}) {
        ASSERT_EQ(clients[who].fault(), "");
        EXPECT_EQ(hash_of(*worlds[who]), hash_of(truth));
        EXPECT_EQ(clients[who].desyncs(), 0);
        const auto is_theirs = [&](const TimedCommand& timed) {
            return timed.issuer == clients[who].room().own.issuer &&
                   std::holds_alternative<TakeControl>(timed.command);
        };
        EXPECT_EQ(std::ranges::count_if(recording.commands, is_theirs), given[who]);
        EXPECT_GT(given[who], 40);
        EXPECT_GT(clients[who].traffic().reconnections, 2);
    }
    RecordProperty("ticks", int(truth.clock.now.number));
    RecordProperty("cuts", proxy.cuts);
    RecordProperty("commands", int(recording.commands.size()));
    for (Replay replay("game", std::move(recording), *start); !replay.over();) replay.step(*start);
}

TEST_F(Sockets, AnOversizedMessageAndAFloodAreCutOff) {
    start();
    const std::unique_ptr<Socket> large = dial(address);
    large->send(std::string(max_client_message_bytes + 1, 'x'));
    EXPECT_EQ(drain(*large), "");
    const std::unique_ptr<Socket> flood = dial(address);
    flood->send(write_message(own_hello()));
    for (int i = 0; i < 2000; ++i) flood->send(write_message(Pulse{}));
    EXPECT_THAT(drain(*flood), HasSubstr("too fast"));
    expect_it_goes_on();
}

TEST_F(Sockets, APageFromAnotherSiteIsRefused) {
    hosting.origins = {parse_address("https://games.example")};
    start();
    const auto upgrade_from = [&](const std::string& origin) {
        return http("GET / HTTP/1.1\r\nHost: " + address.authority() +
                        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nOrigin: " +
                        origin + "\r\n\r\n",
                    false);
    };
    EXPECT_THAT(upgrade_from("https://other.example"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(upgrade_from("https://games.example"), StartsWith("HTTP/1.1 101"));
    expect_it_goes_on();
}

TEST_F(Sockets, ItServesTheBrowserBuildAndNoOtherFile) {
    hosting.web = folder / "web";
    std::filesystem::create_directory(hosting.web);
    EXPECT_THAT([&] { start(); }, refuses("is not Gloam's browser build"));
    const std::string program(3'000'000, 'w');
    std::ofstream(hosting.web / "index.html") << "the page";
    std::ofstream(hosting.web / "gloam.wasm") << program;
    for (const char* secret : {"web/password.txt", "outside.html"})
        std::ofstream(folder / secret) << "secret";
    start();
    const auto get = [&](const std::string& target) {
        return http("GET " + target + " HTTP/1.1\r\nHost: x\r\n\r\n");
    };
    EXPECT_THAT(get("/"), HasSubstr("Location: ?join"));
    EXPECT_THAT(get("/?join"), testing::EndsWith("the page"));
    const std::string reply = get("/gloam.wasm");
    EXPECT_TRUE(reply.ends_with(program) && reply.find("application/wasm") != std::string::npos);
    for (const char* target : {"/../outside.html", "/%2e%2e/outside.html", "/password.txt", "//"})
        EXPECT_THAT(get(target), StartsWith("HTTP/1.1 404")) << target;
    EXPECT_EQ(get("/" + std::string(20'000, 'a')), "");
    EXPECT_EQ(http("not HTTP\r\n\r\n"), "");
    expect_it_goes_on();
}

TEST_F(Sockets, APasswordFileMayBeSavedInAnyUsualWay) {
    const auto password_in = [&](const std::string& bytes) {
        std::ofstream(folder / "password", std::ios::binary) << bytes;
        return load_password(folder / "password");
    };
    for (const char* bytes :
         {"Øpen sesame", "Øpen sesame\n", "\uFEFFØpen sesame\r\n\r\n", "\n  Øpen sesame \t\n"})
        EXPECT_EQ(password_in(bytes), "Øpen sesame");
    EXPECT_THAT([&] { password_in(" \n"); }, refuses("holds no password"));
    EXPECT_THAT([&] { password_in("one\ntwo\n"); }, refuses("password:2: a password is one line"));
    EXPECT_THAT([&] { password_in("\xd8pen"); }, refuses("must be UTF-8"));
}

} // namespace

} // namespace colony::net
