#include <gmock/gmock.h>

#include "colony/files/saves/fields_json.hpp"
#include "colony/net/server/origins.hpp"
#include "colony/net/wire/plain_text.hpp"
#include "colony/net/wire/protocol.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"
#include "gloam/core/refuses.hpp"

namespace colony::net {
namespace {

TEST(Protocol, ACommandArrivesAsItWasSentOrIsRefusedAsARecordingWouldRefuseIt) {
    const std::unique_ptr<World> world = generated({Terrain::river, {40, 40}, 1});
    Random random(1);
    int carried = 0;
    for (int i = 0; i < seed_count(3000); ++i) {
        const Command command = random_command(*world, random);
        const std::string bytes = write_message(Give{CommandNumber(i), command});
        try {
            (void)Decoder(*world).field<Command>(Json{{"command", encode(command)}}, "command");
        } catch (const Error&) {
            EXPECT_THROW((void)read_from_client(bytes, ranges_of(*world)), Error);
            continue;
        }
        ASSERT_EQ(encode(std::get<Give>(read_from_client(bytes, ranges_of(*world))).command),
                  encode(command));
        EXPECT_THROW((void)read_from_client(bytes.substr(0, bytes.size() - 1), ranges_of(*world)), Error);
        ++carried;
    }
    EXPECT_GT(carried, 1500);
}

TEST(Protocol, WhatEveryReleaseMustUnderstandKeepsItsBytes) {
    EXPECT_EQ(write_message(Goodbye{"no", true}), std::string("\x92\x00\x92\xa2no\xc3", 7));
    EXPECT_EQ(write_message(Hello{.protocol = 7}).substr(0, 4), std::string("\x92\x00\x98\x07", 4));
}

TEST(PlainText, CountsCharactersAndRefusesOnlyWhatIsNotText) {
    for (const char* text : {"", "Åsa Ωμέγα 夜", "🌙🌙🌙🌙🌙🌙🌙🌙🌙🌙🌙🌙", "a\u00A0b\u2026\u202F", "%s {} ##"})
        EXPECT_NO_THROW(require_plain("it", text, 12)) << text;
    EXPECT_THAT([] { require_plain("it", "ééé", 2); }, refuses("it is limited to 2 characters"));
    for (const char* text : {"\xff", "\xc3", "\xc0\xaf", "\xed\xa0\x80"})
        EXPECT_THAT([&] { require_plain("it", text, 9); }, refuses("UTF-8"));
    for (const std::string& text :
         std::vector<std::string>{{'a', '\0'}, "\t", "a\r", "\x7f", "\u009B", "\u2028", "a\u202Eb", "\u2067"})
        EXPECT_THAT([&] { require_plain("it", text, 9); }, refuses("control"));
}

TEST(Addresses, AreReadAsPeopleTypeAndPasteThem) {
    const std::pair<const char*, const char*> cases[] = {
        {"ws://Example.ORG:7", "ws://example.org:7"},
        {" example.org ", "ws://example.org:4562"},
        {"WS://[::1]:9/", "ws://[::1]:9"},
        {"http://10.0.0.2:4562/?join", "ws://10.0.0.2:4562"},
        {"https://games.example/Gloam/", "wss://games.example:443/Gloam/"},
        {"ws://host", "ws://host:80"}};
    for (const auto& [typed, url] : cases) EXPECT_EQ(parse_address(typed).url(), url);
    for (const char* bad : {"", "ftp://host", "host:65536", "host:", "ws://a@b", "a b", "::1"})
        EXPECT_THAT([&] { (void)parse_address(bad); }, refuses("is not an address")) << bad;
    for (const char* local : {"localhost", "127.0.0.1", "127.9.9.9:1", "[::1]"})
        EXPECT_TRUE(parse_address(local).is_loopback()) << local;
    for (const char* far : {"0.0.0.0", "[::]", "127.example.org", "localhost.example.org", "10.127.0.1"})
        EXPECT_FALSE(parse_address(far).is_loopback()) << far;
}

TEST(PageOrigins, OnlyTheServersOwnPageLoopbackAndThoseListedMayJoin) {
    const Origins guarded{.listed = {parse_address("https://games.example")}};
    EXPECT_TRUE(guarded.allows(std::nullopt, "anything"));
    EXPECT_TRUE(guarded.allows("http://localhost:8000", "127.0.0.1:4562"));
    EXPECT_TRUE(guarded.allows("http://10.0.0.2:4562", "10.0.0.2:4562"));
    EXPECT_TRUE(guarded.allows("https://games.example", "127.0.0.1:4562"));
    for (const char* origin :
         {"http://games.example", "https://games.example:8443", "https://games.example.other.example",
          "http://10.0.0.3:4562", "null", "", "file://"})
        EXPECT_FALSE(guarded.allows(origin, "10.0.0.2:4562")) << origin;
    // A name that has been pointed at loopback.
    EXPECT_FALSE(guarded.allows("http://other.example:4562", "other.example:4562"));
    EXPECT_TRUE(Origins{.trusts_own_name = true}.allows("https://mine.example", "mine.example"));
    EXPECT_FALSE(Origins{.trusts_own_name = true}.allows("https://other.example", "mine.example"));
}

} // namespace

} // namespace colony::net
