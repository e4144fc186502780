// Usage: write_fuzz_seeds FOLDER. Writes each fuzzer's first inputs to a folder of its name in there.

#include <nlohmann/json.hpp>

#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/recording_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/saves/world_json.hpp"
#include "colony/files/write_file.hpp"
#include "colony/net/server/table.hpp"
#include "colony/net/wire/protocol.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/tick.hpp"
#include "colony/sim/tick_hasher.hpp"
#include "colony/terrain/generate.hpp"
#include "fuzz/seed_worlds.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

std::string fixture(const std::string& name) {
    return read_file(GLOAM_FIXTURES "/" + name, 1 << 24);
}

std::string bytes_of(const Json& document) {
    std::string bytes;
    Json::to_msgpack(document, bytes);
    return bytes;
}

/// Random commands bring every component and message into play.
Recording record_storm(World& world, int ticks) {
    Random random(world.seed);
    TickHasher hasher;
    Recording recording{.rules = rules_version, .tick_hashes = {hasher.hash(world)}};
    for (int i = 0; i < ticks; ++i) {
        const Command command = random_command(world, random);
        if (!execute(world, first_side, command))
            recording.commands.push_back({world.clock.now, first_side, command});
        tick(world);
        recording.tick_hashes.push_back(hasher.hash(world));
    }
    recording.final_hash = hash_of(world);
    return recording;
}

std::string stormy_save(std::uint64_t seed) {
    const auto world = new_world(standard_content(),
                                 generate({Terrain(seed % 4), {18, 18}, seed}, standard_content()->kinds),
                                 {.seed = seed, .start = parse_time("20:00"), .settlers = 3});
    (void)record_storm(*world, 150);
    Json document = encode_world(*world);
    document.erase("content");
    return bytes_of(document);
}

std::string mission_save() {
    Json document = encode_world(*load_world(GLOAM_FIXTURES "/mission-v2.gloam"));
    document.erase("content");
    return bytes_of(document);
}

std::vector<std::string> protocol_seeds() {
    using namespace net;
    const auto list_of = [](const auto& messages, Json list = Json::array()) {
        for (const auto& message : messages) list.push_back(encode<FieldLayout::listed>(message));
        return bytes_of(list);
    };
    const Recording storm = record_storm(*night_on_fixture_map(), 16);
    std::vector<ToServer> commands;
    Turns turns{std::vector<Turn>(storm.tick_hashes.size() - 1)};
    for (std::size_t i = 0; i < turns.turns.size(); ++i) turns.turns[i].hash = storm.tick_hashes[i + 1];
    for (const TimedCommand& timed : storm.commands) {
        commands.emplace_back(Give{CommandNumber(commands.size() + 1), timed.command});
        turns.turns[std::size_t(timed.when.number)].commands.push_back({timed.issuer, timed.command});
    }
    const Player ann{.id = PlayerId{1}, .name = "Ann", .is_present = true};
    const Table table{.last_id = ann.id, .members = {{.player = ann, .token = 1}}};
    return {list_of(commands, Json::array({encode(table)})),
            list_of(std::vector<ToServer>{own_hello(), Say{"héllo"}, Point{{1, 1}}, Wish{3}, Pause{},
                                          Pulse{7}, Resync{Tick{1}}, Leave{}, Pulse{}}),
            list_of(std::vector<ToClient>{Welcome{ann.id, 1, Mode::rivals, 0, {ann}}, ann, Pace{20}, turns,
                                          Receipt{1, "No."}, Said{"Bo", "hi"}, Pointed{"Bo", {1, 1}}, Echo{},
                                          End{storm.final_hash}, Goodbye{"bye", true}})};
}

void write_seeds(const fs::path& folder) {
    const auto write = [&](const char* fuzzer, const std::vector<std::string>& seeds) {
        fs::create_directories(folder / fuzzer);
        for (std::size_t i = 0; i < seeds.size(); ++i)
            write_file(folder / fuzzer / ("seed-" + std::to_string(i)), seeds[i]);
    };
    write("map",
          {fixture("map-v1.txt"), "type octile\nheight 3\nwidth 4\nmap\n.G@T\n.SOW\n....\n", "P.@r\n"});
    const auto keep = [](const std::string& map, const std::string& tileset, const std::string& brute) {
        return fixture("tiled/" + map) + '\0' + fixture("tiled/" + tileset) + '\0' +
               fixture("tiled/" + brute);
    };
    write("tiled",
          {keep("keep.tmx", "keep.tsx", "brute.tx"), keep("keep.tmj", "keep.tsj", "brute.tj"),
           fixture("tiled/infinite.tmx"), fixture("tiled/foreign.tmx"), fixture("tiled/foreign.json")});
    write("level", {keep("keep.tmx", "keep.tsx", "brute.tx"), fixture("tiled/foreign.tmx"),
                    fixture("../../docs/examples/vault/vault.tmx"), "  ###=#\r\n  #a+\"/\r\n  %~é\r\n"});
    const auto campaign = [](const std::string& name) {
        return fixture(name + "/campaign.toml") + '\0' + fixture(name + "/cells.toml") + '\0' +
               fixture(name + "/cells.tmx");
    };
    write("mission",
          {campaign("campaign-v1"), campaign("../../docs/examples/campaign"), fixture("progress-v1.toml")});
    write("scenario", {"version 1\n0\tmap-v1.txt\t12\t5\t1\t1\t10\t3\t9.82842712\n"});
    const std::string& built_in = standard_content()->source;
    const std::string raided = "[raiders]\nnearest = 6\n[day]\nstart = '20:00'\n";
    write("content", {fixture("content-v1.toml"), built_in.substr(0, built_in.find("[[tile]]")), raided});
    write("save", {stormy_save(1), stormy_save(2), stormy_save(3), stormy_save(4), mission_save()});
    const Json recording{{"recording", encode(record_storm(*night_on_fixture_map(), 120))}};
    write("recording", {bytes_of(recording)});
    write("protocol", protocol_seeds());
    write("archive",
          {pack(recording), pack({{"format", 1}, {"summary", "Day 1"}}) + pack(Json::binary({1, 2}))});
}

} // namespace
} // namespace colony

int main(int count, char** arguments) {
    if (count != 2) return 2;
    colony::write_seeds(arguments[1]);
}
