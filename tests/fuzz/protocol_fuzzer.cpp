// A list of messages, as MessagePack. A server and a client are each sent them all, once they have shaken
// hands, and then must play on. The first is also tried as the table of a served game.

#include <nlohmann/json.hpp>

#include "colony/files/saves/archive.hpp"
#include "colony/net/client/client.hpp"
#include "colony/net/fake_network.hpp"
#include "colony/net/server/served_file.hpp"
#include "colony/net/server/server.hpp"
#include "colony/net/wire/protocol.hpp"
#include "fuzz/document_mutator.hpp"
#include "fuzz/fuzzer.hpp"
#include "fuzz/input_file.hpp"
#include "fuzz/seed_worlds.hpp"

namespace colony::net {
namespace {

const Snapshot& start() {
    static const Snapshot snapshot(*night_on_fixture_map());
    return snapshot;
}

void try_on_server(const std::vector<std::string>& messages, Table table) {
    FakeNetwork network;
    Server server(night_on_fixture_map(), std::move(table), {});
    std::unique_ptr<Socket> socket;
    Hello hello = own_hello();
    for (const std::string& message : messages) {
        if (!socket || socket->fault()) {
            const auto wire = std::make_shared<Wire>();
            server.accept({std::make_unique<FakeSocket>(network, wire, 0), "10.0.0.1"}, network.now);
            socket = std::make_unique<FakeSocket>(network, wire, 1);
            if (!message.starts_with(write_message(hello).substr(0, 2))) socket->send(write_message(hello));
            hello.role = Role((int(hello.role) + 1) % int(role_names.size()));
        }
        socket->send(message);
        server.advance(network.now += 0.06);
        // An honest client must be able to read whatever it answers.
        while (const std::optional<std::string> answer = socket->receive()) {
            if (!has_signature(*answer)) (void)read_from_server(*answer, ranges_of(server.world()));
        }
    }
}

void try_on_client(const std::vector<std::string>& messages) {
    static const std::string snapshot = compose_save(start());
    FakeNetwork network;
    std::unique_ptr<Socket> socket;
    std::unique_ptr<Client> client;
    std::unique_ptr<World> world;
    const Player own{.id = PlayerId{1}, .name = "Ann"};
    int restarts = 0;
    for (const std::string& message : messages) {
        if (!client || (client->state() != Client::State::playing && ++restarts < 4)) {
            const auto wire = std::make_shared<Wire>();
            socket = std::make_unique<FakeSocket>(network, wire, 0);
            client = std::make_unique<Client>(Joining{.autopilot = Tactics::quiet}, [&network, wire] {
                return std::make_unique<FakeSocket>(network, wire, 1);
            });
            client->poll(network.now);
            socket->send(snapshot);
            const std::string welcome = write_message(Welcome{.id = own.id, .token = 1, .players = {own}});
            if (!message.starts_with(welcome.substr(0, 2))) socket->send(welcome);
        }
        socket->send(message);
        client->poll(network.now += 0.06);
        if (std::unique_ptr<World> fresh = client->take_world()) world = std::move(fresh);
        while (world && client->step(*world)) {
        }
    }
}

} // namespace
} // namespace colony::net

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    return seed % 4 == 0 ? LLVMFuzzerMutate(data, size, max_size)
                         : colony::mutate_document(data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    constexpr std::size_t most_messages = 24;
    static const Ranges ranges = ranges_of(*night_on_fixture_map());
    const auto read_both_ways = [](std::string_view bytes) {
        unless_refused([&] { return net::read_from_client(bytes, ranges); });
        unless_refused([&] { return net::read_from_server(bytes, ranges); });
    };
    read_both_ways(as_text(data, size));
    const std::optional<Json> list = unless_refused([&] { return parse_message_pack(as_text(data, size)); });
    if (!list || !list->is_array() || list->empty() || list->size() > most_messages) return 0;
    std::vector<std::string> messages;
    for (const Json& message : *list) Json::to_msgpack(message, messages.emplace_back());
    for (const std::string& message : messages) read_both_ways(message);
    // Play is far slower than reading, so only some inputs get it.
    if (std::hash<std::string_view>()(as_text(data, size)) % 64 != 0) return 0;
    const auto saved_table = [&] {
        return net::load_served_game(input_file(compose_save(net::start(), pack({{"table", list->front()}}))))
            .table.value_or(net::Table{});
    };
    net::try_on_server(
        messages,
        (list->front().is_object() ? unless_refused(saved_table) : std::nullopt).value_or(net::Table{}));
    net::try_on_client(messages);
    return 0;
}
