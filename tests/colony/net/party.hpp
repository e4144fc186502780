#pragma once

#include "colony/net/client/client.hpp"
#include "colony/net/client/pacer.hpp"
#include "colony/net/fake_network.hpp"
#include "colony/net/server/server.hpp"
#include "colony/net/wire/protocol.hpp"
#include "colony/sim/worlds.hpp"

namespace colony::net {

/// A client, with the world that it keeps.
struct Peer {
    std::unique_ptr<Client> client;
    std::unique_ptr<World> world;
    std::shared_ptr<Wire> wire;
    Pacer pacer;
    bool is_frozen = false;

    Refusal give(const Command& command) const { return client->give(*world, command); }
    [[nodiscard]] EntityId in_hand() const { return world->control().settler; }
    [[nodiscard]] const Room& room() const { return client->room(); }
};

/// A server and its clients in memory, at 60 frames for each second of a clock of their own.
class Party : public testing::Test {
protected:
    static constexpr double frame_seconds = 1.0 / 60;

    static std::unique_ptr<World> meadow(int colonies = 1) {
        return generated({Terrain::patches, {40 * colonies, 40}, 5},
                         {.start = o_clock("09:00"), .colonies = colonies});
    }

    void serve(std::unique_ptr<World> world, ServerOptions options = {}, Mode mode = Mode::coop) {
        server.emplace(std::move(world), Table{.mode = mode}, std::move(options),
                       [this](const std::string& line) { log += line + '\n'; });
    }

    std::unique_ptr<Socket> connect(std::shared_ptr<Wire>& wire) {
        wire = std::make_shared<Wire>();
        if (is_unreachable) {
            wire->cut(false);
        } else {
            server->accept({std::make_unique<FakeSocket>(network, wire, 0), "10.0.0.1"}, network.now);
        }
        return std::make_unique<FakeSocket>(network, wire, 1);
    }

    /// Returns once it has been let in or turned away.
    Peer& join(const Joining& joining = {}) {
        Peer& peer = peers.emplace_back();
        peer.client = std::make_unique<Client>(joining, [this, &peer] { return connect(peer.wire); });
        EXPECT_TRUE(until([&] { return peer.client->state() != Client::State::joining; }));
        pass(0.2);
        return peer;
    }

    /// A connection on which a test says what it likes.
    std::unique_ptr<Socket> rogue(std::optional<Hello> hello = own_hello()) {
        std::shared_ptr<Wire> wire;
        std::unique_ptr<Socket> socket = connect(wire);
        if (hello) socket->send(write_message(*hello));
        return socket;
    }

    /// Reads all that has come, and returns the last of that type.
    template <class Message>
    std::optional<Message> last_heard(Socket& socket) {
        pass(0.3);
        std::optional<Message> last;
        while (const std::optional<std::string> bytes = socket.receive()) {
            if (bytes->starts_with("\x89GLOAM")) continue;
            const ToClient message = read_from_server(*bytes, ranges_of(server->world()));
            if (const Message* wanted = std::get_if<Message>(&message)) last = *wanted;
        }
        return last;
    }

    void frame() {
        network.now += frame_seconds;
        server->advance(network.now);
        for (Peer& peer : peers) {
            if (peer.is_frozen || !peer.client) continue;
            peer.client->poll(network.now);
            if (std::unique_ptr<World> world = peer.client->take_world()) peer.world = std::move(world);
            if (!peer.world) continue;
            peer.client->catch_up(*peer.world);
            for (int due = peer.pacer.advance(frame_seconds, peer.room().pace.ticks_a_second,
                                              peer.client->ticks_waiting());
                 due > 0; --due)
                peer.client->step(*peer.world);
        }
    }

    [[nodiscard]] bool until(auto&& done, double most_seconds = 30) {
        for (const double end = network.now + most_seconds; !done(); frame()) {
            if (network.now > end) return false;
        }
        return true;
    }
    void pass(double seconds) {
        (void)until([] { return false; }, seconds);
    }

    /// Stops the clock, and holds a client's whole state to the server's.
    void expect_in_step(Peer& peer, int desyncs = 0) {
        pass(1);
        ASSERT_EQ(peer.client->tell(Pause{true}), Refusal());
        pass(1 + 4 * network.delay);
        EXPECT_EQ(hash_of(*peer.world), hash_of(server->world()));
        EXPECT_EQ(peer.client->desyncs(), desyncs);
        ASSERT_EQ(peer.client->tell(Pause{false}), Refusal());
        pass(0.5);
    }

    [[nodiscard]] std::int64_t ticks_in(double seconds) {
        const Tick before = server->world().clock.now;
        pass(seconds);
        return server->world().clock.now - before;
    }

    FakeNetwork network;
    bool is_unreachable = false;
    std::string log;
    std::optional<Server> server;
    std::deque<Peer> peers;
};

} // namespace colony::net
