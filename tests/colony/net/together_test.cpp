#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/net/party.hpp"
#include "colony/net/server/served_file.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/sim/random_commands.hpp"

namespace colony::net {
namespace {

using testing::HasSubstr;
using testing::Optional;

using Together = Party;

TEST_F(Together, ItStartsOnceEnoughPlayersHaveJoinedAndSpectatorsDoNotCount) {
    serve(meadow(), {.players = 2});
    const Peer& ann = join({.name = "Ann"});
    join({.role = Role::spectator});
    EXPECT_EQ(ticks_in(15), 0);
    EXPECT_EQ(ann.room().pace.awaited, 1);
    join();
    EXPECT_NEAR(ticks_in(5), 5 * ticks_per_second, 1);
}

TEST_F(Together, InCoopEachHasASettlerOfTheirOwnToSteer) {
    serve(meadow(), {.players = 2});
    Peer& ann = join();
    Peer& bo = join();
    ASSERT_TRUE(ann.in_hand() && bo.in_hand());
    ASSERT_NE(ann.in_hand(), bo.in_hand());
    EXPECT_EQ(ann.give(Steer{Direction::west}), Refusal());
    EXPECT_EQ(bo.give(Steer{Direction::east}), Refusal());
    pass(1);
    EXPECT_EQ(bo.world->entities.get<Gaze>(ann.in_hand()).wanted, Direction::west);
    EXPECT_EQ(ann.world->entities.get<Gaze>(bo.in_hand()).wanted, Direction::east);
    EXPECT_THAT(bo.give(TakeControl{ann.in_hand()}), Optional(HasSubstr("another player's hands")));
    expect_in_step(ann);
    expect_in_step(bo);
}

TEST_F(Together, AStormOfCommandsFromEverySideKeepsAllInStepAndLateJoinersToo) {
    network.delay = network.jitter = 0.04;
    serve(contested({Terrain::river, {128, 128}, 2}, {.start = o_clock("21:00"), .colonies = 2}),
          {.players = 3}, Mode::rivals);
    for (const Role role : {Role::player, Role::player, Role::raiders}) join({.role = role});
    Random random(3);
    std::array<int, 3> taken{};
    for (int i = 0; i < 1200; ++i) {
        Peer& peer = peers[i % 3];
        const std::span<const EntityId> raiders = peer.world->entities.owners<Raider>();
        const EntityId raider = raiders[random.below(int(raiders.size()))];
        const Order lead{{raider}, Task::move, random.tile_in(Rect::around(peer.world->place_of(raider), 5))};
        taken[i % 3] += peer.give(i % 3 == 2 ? lead : random_command(*peer.world, random)) ? 0 : 1;
        frame();
        if (i % 300 == 0) join({.role = Role::spectator});
    }
    EXPECT_THAT(taken, testing::Each(testing::Gt(30)));
    EXPECT_FALSE(server->world().entities.all<Led>().empty());
    peers[0].client->tell(Pause{true});
    pass(2);
    for (const Peer& peer : peers) {
        EXPECT_EQ(hash_of(*peer.world), hash_of(server->world()));
        EXPECT_EQ(peer.client->desyncs(), 0);
    }
}

TEST_F(Together, ThroughDelayJitterAndCutsEveryCommandIsCarriedOutOnceAndInOrder) {
    network.delay = 0.15;
    network.jitter = 0.05;
    serve(meadow(), {.players = 2});
    Recorder& recorder = server->record();
    std::array<std::vector<Tile>, 2> given;
    join(), join();
    const std::array<EntityId, 2> own{peers[0].in_hand(), peers[1].in_hand()};
    Random random(9);
    for (int i = 0; i < 60 * 90; ++i) {
        const int who = random.below(2);
        const Tile to = random.tile_in(Rect::around(server->world().player().home, 6));
        if (random.one_in(12) && !peers[who].give(Order{{own[who]}, Task::move, to}))
            given[who].push_back(to);
        if (random.one_in(300)) peers[who].wire->cut(random.one_in(6));
        frame();
    }
    pass(45);
    std::array<std::vector<Tile>, 2> done;
    const OpenedSave recording = parse_save(recorder.bytes(server->world()));
    for (const TimedCommand& timed :
         Decoder(*recording.world).field<Recording>(unpack(recording.appendix), "recording").commands) {
        const Order* order = std::get_if<Order>(&timed.command);
        for (const int who : {0, 1}) {
            if (order && timed.issuer.seat == Seat(who) && order->settlers == std::vector{own[who]} &&
                order->task == Task::move)
                done[who].push_back(order->at);
        }
    }
    EXPECT_EQ(done, given);
    for (const int who : {0, 1}) {
        EXPECT_GT(given[who].size(), 100U);
        EXPECT_GT(peers[who].client->traffic().reconnections, 2);
        EXPECT_TRUE(peers[who].client->unanswered().empty());
        expect_in_step(peers[who]);
    }
}

TEST_F(Together, AtARoundTripOf100MsAKeyMovesItsSettlerWithinAFifthOfASecondAndThePictureNeverStops) {
    network.delay = 0.045;
    network.jitter = 0.01;
    serve(staged(field({30, 3}) + "..............@...............\n" + field({30, 3})));
    Peer& peer = join();
    pass(10);
    Random random(1);
    std::vector<double> waits;
    int stalls = 0;
    const auto shown = [&] { return double(peer.world->clock.now.number) + peer.pacer.fraction(); };
    for (int i = 0; i < 40; ++i) {
        const double pressed = network.now;
        ASSERT_EQ(peer.give(Steer{i % 2 == 0 ? Direction::east : Direction::west}), Refusal());
        EXPECT_EQ(peer.client->unanswered().size(), 1U);
        ASSERT_TRUE(until([&] { return peer.world->entities.get<Walker>(peer.in_hand()).stepping(); }));
        waits.push_back(network.now - pressed);
        peer.give(Steer{});
        for (int frames = random.between(50, 70); frames > 0; --frames) {
            const double before = shown();
            frame();
            stalls += shown() == before ? 1 : 0;
        }
    }
    std::ranges::sort(waits);
    RecordProperty("median_ms", int(waits[waits.size() / 2] * 1000));
    RecordProperty("worst_ms", int(waits.back() * 1000));
    EXPECT_LT(waits.back(), 0.21);
    EXPECT_EQ(stalls, 0);
}

TEST_F(Together, ADesyncIsNamedByItsTickAndHealed) {
    serve(meadow());
    Peer& peer = join({.name = "Ann"});
    pass(1);
    const Tick spoiled = peer.world->clock.now;
    ++peer.world->player().stores.stock.counts[0];
    ASSERT_TRUE(until([&] { return peer.client->desyncs() > 0; }));
    EXPECT_EQ(peer.client->last_desync(), spoiled + 1);
    expect_in_step(peer, 1);
    EXPECT_THAT(log, HasSubstr("Ann went out of step at tick " + std::to_string(spoiled.number + 1)));
}

TEST_F(Together, WhatOnlyTheFullHashCoversIsHealedAtTheEnd) {
    serve(meadow(), {.ticks = 60});
    Peer& peer = join();
    std::vector<std::uint64_t> ends;
    peer.client->on_end = [&](const World& world) { ends.push_back(hash_of(world)); };
    const View corner = see(peer.world->level.opacity(), {{1, 1}, 1});
    peer.world->player().map.fog.show(corner, [](Tile) {});
    peer.world->player().map.fog.hide(corner);
    ASSERT_TRUE(until([&] { return server->is_finished(network.now); }));
    EXPECT_THAT(ends, testing::ElementsAre(hash_of(server->world())));
    EXPECT_EQ(peer.client->desyncs(), 1);
    EXPECT_THAT(peer.give(Steer{}), Optional(HasSubstr("over")));
}

TEST_F(Together, AFrozenClientHoldsNobodyUpAndLaterReturnsToItsSettler) {
    serve(meadow(), {.players = 2});
    Peer& ann = join();
    Peer& bo = join();
    const EntityId settler = bo.in_hand();
    bo.give(Steer{Direction::north});
    pass(0.2);
    bo.is_frozen = true;
    EXPECT_NEAR(ticks_in(30), 30 * ticks_per_second, 1);
    EXPECT_LE(server->world().clock.now - ann.world->clock.now, 2);
    EXPECT_FALSE(server->world().player().has_in_hand(settler));
    bo.is_frozen = false;
    pass(2);
    EXPECT_EQ(bo.in_hand(), settler);
    EXPECT_FALSE(bo.world->control().held);
    expect_in_step(bo);
}

TEST_F(Together, TheAutopilotMindsAnAbsentRivalWhoGetsTheirOwnColonyBackByName) {
    serve(contested({Terrain::river, {181, 181}, 1}, {.colonies = 2}), {.players = 2}, Mode::rivals);
    join({.name = "Ann"});
    Peer& bo = join({.name = "Bo"});
    const auto jobs_of = [&](SideId side) {
        return std::ranges::count_if(server->world().entities.owners<Job>(),
                                     [&](EntityId id) { return server->world().side_of(id).id == side; });
    };
    is_unreachable = true;
    bo.wire->cut(false);
    pass(8);
    EXPECT_EQ(jobs_of(SideId{2}), 0);
    pass(8);
    EXPECT_GT(jobs_of(SideId{2}), 0);
    EXPECT_EQ(jobs_of(first_side), 0);

    bo.client.reset();
    is_unreachable = false;
    EXPECT_EQ(join({.name = "Cy"}).room().own.role, Role::spectator);
    EXPECT_EQ(join({.name = "Ann"}).room().own.name, "Ann 2");
    EXPECT_EQ(join({.name = " bo "}).world->origin.player, SideId{2});
}

TEST_F(Together, ARivalWhoLeavesBeforeTheStartDoesNotKeepTheirColony) {
    serve(meadow(2), {.players = 2}, Mode::rivals);
    join({.name = "Anne"}).client.reset();
    pass(1);
    join({.name = "Ann"});
    EXPECT_EQ(join({.name = "Bo"}).room().own.role, Role::player);
    EXPECT_GT(ticks_in(1), 0);
}

TEST_F(Together, AfterARestartEveryoneHasTheirOwnPlaceWhoeverIsBackFirstAndChatIsNotLost) {
    serve(meadow(2), {.players = 2}, Mode::rivals);
    for (int i = 0; i < 3; ++i) join();
    Table table = server->table();
    table.members.pop_back();
    for (Member& member : table.members) member.player.is_present = false;
    server.emplace(parse_save(compose_save(Snapshot(server->world()))).world, table,
                   ServerOptions{.players = 2});
    ASSERT_EQ(peers[0].client->tell(Say{"anyone there?"}), Refusal());
    peers[0].is_frozen = peers[1].is_frozen = true;
    pass(1);
    peers[0].is_frozen = peers[1].is_frozen = false;
    pass(1);
    EXPECT_EQ(peers[0].world->issuer(), Issuer(first_side));
    EXPECT_EQ(peers[1].world->issuer(), Issuer(SideId{2}));
    EXPECT_EQ(peers[2].room().own.role, Role::spectator);
    EXPECT_EQ(std::ranges::count(peers[2].room().remarks, "anyone there?",
                                 [](const Room::Remark& remark) { return remark.said.text; }),
              1);
}

TEST_F(Together, AClientThatCannotReturnGivesUpAndSaysWhy) {
    serve(meadow());
    Peer& peer = join();
    is_unreachable = true;
    peer.wire->cut(false);
    pass(100);
    EXPECT_EQ(peer.client->state(), Client::State::rejoining);
    pass(30);
    EXPECT_THAT(peer.client->fault(), HasSubstr("connection was lost"));
}

TEST_F(Together, OnlyOneLeadsTheRaidersAndOnlyWhereThereAreSome) {
    serve(meadow());
    EXPECT_THAT(join({.role = Role::raiders}).client->fault(), HasSubstr("no raiders"));
    peers.clear();
    serve(contested({Terrain::river, {128, 128}, 1}));
    Peer& leader = join({.role = Role::raiders});
    EXPECT_THAT(join({.role = Role::raiders}).client->fault(), HasSubstr("already"));
    const EntityId guard = leader.world->entities.owners<Duty>().front();
    EXPECT_EQ(leader.give(Order{{guard}, Task::move, leader.world->place_of(guard)}), Refusal());
    pass(1);
    EXPECT_TRUE(server->world().entities.find<Led>(guard));
    leader.client.reset();
    pass(1);
    EXPECT_FALSE(server->world().entities.find<Led>(guard));
}

TEST_F(Together, ChatReachesAllAndPointingOnlyOnesOwnSideAndSpectators) {
    serve(meadow(2), {.players = 2}, Mode::rivals);
    Peer& ann = join({.name = "%s Анна"});
    Peer& bo = join();
    Peer& eve = join({.role = Role::spectator});
    ann.client->tell(Say{" 100%n {} ##x "});
    ann.client->tell(Point{{3, 4}});
    eve.client->tell(Point{{5, 6}});
    pass(1);
    EXPECT_EQ(bo.room().remarks.back().said.name, "%s Анна");
    EXPECT_EQ(bo.room().remarks.back().said.text, "100%n {} ##x");
    EXPECT_EQ(ann.room().marks.size(), 1U);
    EXPECT_EQ(bo.room().marks.size(), 0U);
    EXPECT_EQ(eve.room().marks.size(), 2U);
    EXPECT_THAT(ann.client->tell(Say{"one\ntwo"}), Optional(HasSubstr("control characters")));
    EXPECT_TRUE(ann.room().has_opponent() && !eve.room().has_opponent());
}

TEST_F(Together, TheSlowestWishSetsThePaceAndAPauseEndsWithItsOwner) {
    serve(meadow(), {.players = 2, .speed = 2});
    Peer& ann = join();
    Peer& bo = join();
    Peer& eve = join({.role = Role::spectator});
    ann.client->tell(Wish{8});
    eve.client->tell(Pause{true});
    pass(1);
    EXPECT_NEAR(ticks_in(2), 80, 2);
    bo.client->tell(Wish{3});
    pass(1);
    EXPECT_NEAR(ticks_in(2), 240, 3);
    bo.client->tell(Pause{true});
    pass(1);
    EXPECT_EQ(ticks_in(2), 0);
    bo.client.reset();
    pass(1);
    EXPECT_GT(ticks_in(2), 240);
}

TEST_F(Together, AutopilotsThatShareAColonyAllPlayAndHoldNobody) {
    network.delay = 0.05;
    serve(contested({Terrain::river, {128, 128}, 1}), {.players = 2, .speed = 2});
    for (int i = 0; i < 2; ++i) join({.autopilot = Tactics::quiet});
    pass(100);
    for (const Member& member : server->table().members) EXPECT_GT(member.commands_seen, 3U);
    EXPECT_FALSE(peers[0].in_hand() || peers[1].in_hand());
}

TEST_F(Together, AGameWithNoTickToEndAtEndsWhenItIsDecided) {
    network.delay = 0.15;
    serve(contested({Terrain::river, {128, 128}, 4}, {.difficulty = Difficulty::hard}), {.speed = 3});
    const Peer& peer = join({.autopilot = Tactics::rush});
    ASSERT_TRUE(until([&] { return server->is_finished(network.now); }, 3000));
    EXPECT_EQ(peer.world->player().outcome, Outcome::lost);
    EXPECT_EQ(peer.client->final_hash(), hash_of(server->world()));
    EXPECT_EQ(peer.room().remarks.back().said.text, "The colony has lost.");
}

TEST_F(Together, TheFixtureOfAServedGameStillSeatsItsPlayers) {
    ServedGame game = load_served_game(GLOAM_FIXTURES "/served-v2.gloam");
    server.emplace(std::move(game.world), game.table.value(), ServerOptions{.players = 2});
    Peer& bo = join({.name = "Bo"});
    EXPECT_EQ(bo.world->origin.player, SideId{2});
    // It does not wait for ever for the other.
    EXPECT_EQ(ticks_in(silence_seconds - 1), 0);
    EXPECT_GT(ticks_in(3), 0);
    expect_in_step(bo);
}

TEST(Pacing, RunsEveryTickThatCameAndNoneThatDidNotAndSettlesOnASmallReserve) {
    for (int seed = 0; seed < seed_count(20); ++seed) {
        Random random(seed);
        Pacer pacer;
        const double frame = 1.0 / random.between(15, 240);
        int run = 0;
        int come = 0;
        double stalled_until = 0;
        for (double now = 0; now < 60; now += frame) {
            if (now < 40 && random.one_in(int(3 / frame))) stalled_until = now + random.below(1500) / 1000.0;
            if (now >= stalled_until) come = int(now * ticks_per_second);
            const int due = pacer.advance(frame, ticks_per_second, come - run);
            ASSERT_TRUE(due >= 0 && (run += due) <= come && pacer.fraction() >= 0 && pacer.fraction() <= 1)
                << seed;
        }
        EXPECT_LE(come - run, 1) << seed;
    }
}

} // namespace

} // namespace colony::net
