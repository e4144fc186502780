#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/net/party.hpp"
#include "colony/net/wire/limits.hpp"

namespace colony::net {
namespace {

using testing::HasSubstr;

std::string message_pack(const Json& json) {
    std::string bytes;
    Json::to_msgpack(json, bytes);
    return bytes;
}

/// After each, the game must go on for an honest player.
class Rogues : public Party {
protected:
    void SetUp() override {
        serve(meadow(), {.password = "sesame"});
        join({.password = "sesame"});
    }
    void TearDown() override {
        EXPECT_NEAR(ticks_in(1), ticks_per_second, 1);
        EXPECT_EQ(peers[0].client->traffic().reconnections, 0);
        expect_in_step(peers[0]);
    }

    static Hello hello(Role role = Role::player) {
        Hello good = own_hello();
        good.password = "sesame";
        good.role = role;
        return good;
    }

    std::string reason_for(const std::unique_ptr<Socket>& socket) {
        const std::optional<Goodbye> goodbye = last_heard<Goodbye>(*socket);
        return goodbye && socket->fault() ? goodbye->reason : "not dropped";
    }
    std::string reason_after(const std::string& bytes) {
        const std::unique_ptr<Socket> socket = rogue(hello());
        socket->send(bytes);
        return reason_for(socket);
    }
    std::string refusal_of(const Command& command, Role role = Role::player) {
        const std::unique_ptr<Socket> socket = rogue(hello(role));
        socket->send(write_message(Give{++commands_, command}));
        return last_heard<Receipt>(*socket).value().refusal.value_or("accepted");
    }

private:
    CommandNumber commands_ = 0;
};

TEST_F(Rogues, AWrongPasswordIsRefusedAndSentNothingOfTheGame) {
    for (const char* guess : {"Sesame", "sesam", "sesamesesame"}) {
        Hello wrong = hello();
        wrong.password = guess;
        const std::unique_ptr<Socket> socket = rogue(wrong);
        pass(0.2);
        EXPECT_EQ(socket->receive(), write_message(Goodbye{"the password is wrong"}));
        EXPECT_TRUE(socket->fault());
    }
    EXPECT_THAT(join().client->fault(), HasSubstr("needs a password"));
}

TEST_F(Rogues, GuessingIsSlowedButKeepsOutNobodyWhoWasIn) {
    Peer& known = join({.password = "sesame"});
    for (int i = 0; i < 12; ++i) join({.password = "guess"});
    EXPECT_THAT(join({.password = "sesame"}).client->fault(), HasSubstr("too many wrong passwords"));
    known.wire->cut(false);
    pass(1);
    EXPECT_EQ(known.client->state(), Client::State::playing);
    pass(10);
    EXPECT_EQ(join({.password = "sesame"}).client->fault(), "");
}

TEST_F(Rogues, AnotherVersionIsToldSoWhateverItsHelloLooksLike) {
    const std::unique_ptr<Socket> future = rogue(std::nullopt);
    future->send(message_pack({0, {protocol_version + 1, {{"new", true}}}}));
    EXPECT_THAT(reason_for(future), HasSubstr("another version of Gloam: it has protocol 1, and you have 2"));
    Hello other = hello();
    ++other.rules;
    EXPECT_THAT(reason_for(rogue(other)), HasSubstr("it has rules"));
    other = hello();
    --other.save_format;
    EXPECT_THAT(reason_for(rogue(other)), HasSubstr("it has save format"));
}

TEST_F(Rogues, AFloodOfAnyKindIsDropped) {
    for (const std::string& message :
         {write_message(Pulse{}), write_message(Say{"spam"}), write_message(Resync{}),
          write_message(Give{1, Steer{}}), std::string()}) {
        const std::unique_ptr<Socket> socket = rogue(hello());
        for (int i = 0; i < 1000; ++i) socket->send(message);
        EXPECT_THAT(reason_for(socket), HasSubstr("too fast"));
    }
}

TEST_F(Rogues, AnHonestClientPacesItselfAndIsNotTakenForAFlood) {
    Peer& eager = join({.password = "sesame"});
    int given = 0;
    for (int i = 0; i < 600; ++i, frame()) {
        for (int j = 0; j < 50; ++j) given += eager.give(Steer{}) ? 0 : 1;
        eager.client->tell(Say{"hello"});
    }
    pass(15);
    EXPECT_EQ(eager.client->state(), Client::State::playing);
    EXPECT_EQ(server->table().members[1].commands_seen, CommandNumber(given));
    EXPECT_THAT(eager.give(Dismiss{std::vector(5000, eager.in_hand())}),
                testing::Optional(HasSubstr("too many")));
}

TEST_F(Rogues, OversizedOrMalformedMessagesAreDropped) {
    EXPECT_THAT(reason_after(std::string(max_client_message_bytes + 1, 0)),
                HasSubstr("limited to 16384 bytes"));
    EXPECT_THAT(reason_after(std::string(max_client_message_bytes, '\x91')), HasSubstr("nested too deeply"));
    EXPECT_THAT(reason_after("\xdd\xff\xff\xff\xff"), HasSubstr("not MessagePack"));
    EXPECT_THAT(reason_after(message_pack({99, 0})), HasSubstr("unknown type"));
    EXPECT_THAT(reason_after(write_message(Point{{40, 0}})), HasSubstr("off the map"));
    EXPECT_THAT(reason_after(write_message(Wish{9})), HasSubstr("out of range"));
    EXPECT_THAT(reason_after(write_message(Say{"\x1b[2J"})), HasSubstr("control characters"));
    EXPECT_THAT(reason_after(write_message(hello())), HasSubstr("first, and once"));
    const std::unique_ptr<Socket> rude = rogue(std::nullopt);
    rude->send(write_message(Give{1, Steer{}}));
    EXPECT_THAT(reason_for(rude), HasSubstr("first, and once"));
    EXPECT_EQ(log.find('\x1b'), std::string::npos);
}

TEST_F(Rogues, ACommandIsHeldToItsIssuerAndMayNotDebug) {
    const EntityId theirs = peers[0].in_hand();
    const Tile home = server->world().player().home;
    for (const Command& command :
         std::vector<Command>{Order{{theirs}, Task::move, home}, Dismiss{{theirs}}, StandUp{{theirs}},
                              TakeControl{theirs}, Throw{theirs}, Equip{theirs}})
        EXPECT_THAT(refusal_of(command), HasSubstr("another player's hands")) << command.index();
    for (const Command& command : std::vector<Command>{PlaceObject{{1, 1}, kind("lamp")}, RemoveObject{home},
                                                       PlaceCreature{{1, 1}}, SetTime{}, RevealMap{}})
        EXPECT_THAT(refusal_of(command), HasSubstr("no debugging")) << command.index();
    EXPECT_THAT(refusal_of(TakeControl{}, Role::spectator), HasSubstr("spectator"));
    EXPECT_EQ(refusal_of(TakeControl{}), "accepted");
    EXPECT_EQ(peers[0].in_hand(), theirs);
}

TEST_F(Rogues, ConnectionsAreLimitedAndSilentOnesLoseTheirPlace) {
    std::vector<std::unique_ptr<Socket>> idle;
    for (std::size_t i = 1; i < max_guests; ++i) idle.push_back(rogue(std::nullopt));
    EXPECT_THAT(reason_for(rogue(hello())), HasSubstr("full"));
    pass(silence_seconds + 1);
    EXPECT_EQ(join({.password = "sesame"}).client->fault(), "");
}

/// A client, and a server that says what a test likes.
std::string fault_after(const std::vector<std::string>& messages) {
    FakeNetwork network;
    const auto wire = std::make_shared<Wire>();
    FakeSocket server(network, wire, 0);
    Client client({}, [&] { return std::make_unique<FakeSocket>(network, wire, 1); });
    for (const std::string& message : messages) server.send(message);
    for (int i = 0; i < 2; ++i) client.poll(network.now);
    return client.fault();
}

TEST(RogueServers, AreTrustedNoMoreThanASave) {
    const std::unique_ptr<World> world = staged("..@\n");
    const std::string snapshot = compose_save(Snapshot(*world));
    const Player player{.id = PlayerId{1}, .name = "Ann"};
    const std::string welcome = write_message(Welcome{.id = player.id, .token = 1, .players = {player}});
    ASSERT_EQ(fault_after({snapshot, welcome}), "");
    EXPECT_THAT(fault_after({snapshot.substr(0, snapshot.size() - 1), welcome}),
                HasSubstr("snapshot: is damaged"));
    world->player().controls.front().settler = EntityId(77, 1);
    EXPECT_THAT(fault_after({compose_save(Snapshot(*world)), welcome}),
                HasSubstr("under control is not there"));
    EXPECT_THAT(fault_after({snapshot, welcome, welcome}), HasSubstr("no snapshot"));
    EXPECT_THAT(fault_after({snapshot, write_message(Welcome{.id = PlayerId{2}, .players = {player}})}),
                HasSubstr("for nobody"));
    EXPECT_THAT(fault_after({snapshot, welcome, write_message(Turns{{{{{SideId{9}, Steer{}}}}}})}),
                HasSubstr("side that is not there"));
    EXPECT_THAT(fault_after({snapshot, welcome, write_message(Said{"Ann", "\u202Eolleh"})}),
                HasSubstr("control characters"));
    EXPECT_THAT(fault_after({write_message(Goodbye{"\x1b]0;x\a"})}), HasSubstr("control characters"));
}

} // namespace

} // namespace colony::net
