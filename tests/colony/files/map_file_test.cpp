#include "colony/files/maps/map_file.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

#include "colony/files/content/content_file.hpp"
#include "colony/files/faults.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

const std::string text_map = "#.@\n~=r\n";
const std::string moving_ai_map = "type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n";
const std::string scenario =
    "version 1\n0\tmaps/a.map\t4\t2\t0\t1\t3\t0\t3.41\n1 my maps/a.map 4 2 2 0 1 1 1.41\n";

const TileKinds& kinds() {
    return standard_content()->kinds;
}

class ScratchFile {
public:
    explicit ScratchFile(std::string_view bytes) { std::ofstream(path, std::ios::binary) << bytes; }
    ~ScratchFile() { fs::remove(path); }

    const fs::path path = fs::path(testing::TempDir()) / ("gloam-map-test-" + std::to_string(getpid()));
};

/// Each tile's topmost kind, a row to a line, and then the marks.
std::string described(const Landscape& land) {
    std::string text;
    for (const Tile at : land.board.tiles()) {
        text += kinds()[land.board.at(at).top()].name + (at.x + 1 < land.board.size().width ? " " : "\n");
    }
    for (const Tile at : land.settlers) text += "@" + std::to_string(land.board.size().index_of(at));
    for (const RaiderMark& raider : land.raiders)
        text += "r" + std::to_string(land.board.size().index_of(raider.at));
    return text;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string result;
    for (const char byte : text) result += byte == '\n' ? end : std::string_view(&byte, 1);
    return result;
}

std::vector<std::string> as_people_save(const std::string& clean) {
    return {clean,
            with_line_ends(clean, "\r\n"),
            with_line_ends(clean, "\r"),
            with_line_ends(clean, " \t\n"),
            "\xEF\xBB\xBF" + clean,
            "\n  \n" + clean + "\n \r\n\n",
            clean.substr(0, clean.size() - 1)};
}

TEST(TextMap, TheFirstVersionOfTheFormatStillReads) {
    const Landscape land = load_map(GLOAM_FIXTURES "/map-v1.txt", kinds());
    ASSERT_EQ(land.board.size(), (Size{12, 5}));
    EXPECT_THAT(land.settlers, testing::ElementsAre(Tile{2, 1}, Tile{2, 3}));
    EXPECT_THAT(land.raiders, testing::ElementsAre(testing::Field(&RaiderMark::at, Tile{10, 2})));
    EXPECT_FALSE(land.landing);
    struct Expected {
        Tile at;
        std::string_view top;
        std::string_view ground;
        bool blocks_movement;
        bool blocks_sight;
    };
    for (const Expected& tile : {Expected{{1, 1}, "ground", "ground", false, false},
                                 {{0, 0}, "wall", "ground", true, true},
                                 {{7, 1}, "water", "water", true, false},
                                 {{7, 2}, "bridge", "water", false, false},
                                 {{5, 1}, "tree", "ground", true, true},
                                 {{4, 2}, "tall_grass", "ground", false, false},
                                 {{4, 4}, "door", "ground", false, true},
                                 {{6, 2}, "brazier", "ground", false, false},
                                 {{2, 2}, "pod", "ground", true, false},
                                 {{2, 1}, "ground", "ground", false, false},
                                 {{10, 2}, "ground", "ground", false, false}}) {
        SCOPED_TRACE(tile.top);
        const Stack stack = land.board.at(tile.at);
        EXPECT_EQ(kinds()[stack.top()].name, tile.top);
        EXPECT_EQ(kinds()[stack.ground].name, tile.ground);
        EXPECT_EQ(footing_of(stack, kinds()) != Footing::walkable, tile.blocks_movement);
        EXPECT_EQ(blocks_sight(stack, kinds()), tile.blocks_sight);
    }
    EXPECT_GT((land.board.climate[{7, 1}].moisture), (land.board.climate[{1, 1}].moisture));
}

TEST(TextMap, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& text : as_people_save(text_map)) {
        EXPECT_EQ(described(parse_map(text, "", kinds())), "wall ground ground\nwater bridge ground\n@2r5")
            << text;
    }
}

TEST(TextMap, MayBeAsSmallAsATileOrAsLongAsTheLimit) {
    EXPECT_EQ(parse_map(".", "", kinds()).board.size(), (Size{1, 1}));
    EXPECT_EQ(parse_map(std::string(4096, '.'), "", kinds()).board.size(), (Size{4096, 1}));
    EXPECT_EQ(parse_map(with_line_ends(std::string(4096, '\n'), ".\n"), "", kinds()).board.size(),
              (Size{1, 4096}));
}

TEST(MovingAiMap, ReadsTheSameHoweverItWasSavedOrTyped) {
    std::vector<std::string> texts = as_people_save(moving_ai_map);
    texts.emplace_back("Type Octile\n\n  WIDTH\t4\nHeight  2\nMAP\n\n.GST\n@OW.");
    for (const std::string& text : texts) {
        EXPECT_EQ(described(parse_map(text, "", kinds())),
                  "ground ground ground tree\nwall wall water ground\n")
            << text;
    }
}

TEST(MapFile, AFaultNamesItsLineAndCause) {
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "1: the map is empty"},
        {"\n...\n..\n", "3: this row has 2 tiles, but the first has 3"},
        {"..\r\n\r\n..\r\n", "2: a blank line inside"},
        {"..\n.x\n", "2: unknown character 'x' in column 2"},
        {"..\n .\n", "2: unknown character ' ' in column 1"},
        {".·\n", "1: unknown byte 0xC2 in column 2"},
        {std::string("\xFF\xFE.\0.\0", 6), "1: holds a zero byte, so it is UTF-16"},
        {std::string(4097, '.'), "1: the map is wider than the limit of 4096"},
        {with_line_ends(std::string(4097, '\n'), ".\n"), "4097: the map is taller than the limit of 4096"},
        {header + "..\n", "5: the map ends after 1 rows"},
        {header + "..\n..\n..\n", "7: more rows than the header's height of 2"},
        {header + "...\n...\n", "5: this row has 3 tiles, but the header's width is 2"},
        {header + "..\n.#\n", "6: unknown character '#'"},
        {"type octile\nheight 4097\n", "2: the height must be a whole number from 1 to 4096"},
        {"type octile\nwidth 99999999999\n", "2: the width must be"},
        {"type octile\nwidth -2\n", "2: the width must be"},
        {"type octile\nwidth 2\nwidth 2\n", "3: the width is given twice"},
        {"type octile\nwidth 2\nmap\n", "3: the header gives no height"},
        {"type octile\nheight 1\nwidth 2\n..\n", "4: expected \"height\", \"width\" or \"map\""},
        {"type octile\n", "1: the header ends with no \"map\" line"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(fault_of([&] { return parse_map(fault.first, "my.map", kinds()); }),
                    StartsWith("my.map:" + fault.second));
    }
}

TEST(MapFile, RefusesAHugeFileByItsSize) {
    const ScratchFile file("");
    fs::resize_file(file.path, 20'000'000);
    EXPECT_THAT(fault_of([&] { return load_map(file.path, kinds()); }), HasSubstr("limit of 4096x4096"));
}

TEST(ReadFile, KeepsEveryByteUpToItsLimit) {
    const std::string bytes = std::string(70'000, '\0') + "\r\n";
    const ScratchFile file(bytes);
    EXPECT_TRUE(read_file(file.path, bytes.size()) == bytes);
    EXPECT_THAT(fault_of([&] { return read_file(file.path, bytes.size() - 1); }),
                HasSubstr("limit of 70001 bytes"));
}

TEST(ReadFile, HoldsAPipeToTheLimitToo) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    ASSERT_EQ(write(ends[1], "12345", 5), 5);
    close(ends[1]);
    EXPECT_THAT(fault_of([&] { return read_file("/dev/fd/" + std::to_string(ends[0]), 4); }),
                HasSubstr("limit of 4 bytes"));
    close(ends[0]);
}

TEST(ReadFile, NamesAMissingFileOrADirectory) {
    EXPECT_THAT(fault_of([] { return load_map("no-such.map", kinds()); }),
                StartsWith("no-such.map: cannot be opened"));
    EXPECT_THAT(fault_of([] { return load_map(".", kinds()); }), StartsWith(".: is a directory"));
}

TEST(Scenario, ReadsTheSameHoweverItWasSavedOrTyped) {
    std::vector<std::string> texts = as_people_save(scenario);
    const std::string rows = scenario.substr(scenario.find('\n'));
    texts.insert(texts.end(), {rows, "Version 1.0\n" + rows});
    for (const std::string& text : texts) {
        std::vector<Tile> ends;
        for (const Journey& journey : load_scenario(ScratchFile(text).path, {4, 2})) {
            ends.insert(ends.end(), {journey.from, journey.to});
        }
        EXPECT_THAT(ends, testing::ElementsAre(Tile{0, 1}, Tile{3, 0}, Tile{2, 0}, Tile{1, 1})) << text;
    }
}

TEST(Scenario, AFaultNamesItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", ":1: the scenario is empty"},
        {"version 2\n", ":1: expected \"version 1\""},
        {scenario + "0 a.map 4 2 0 0 1 1\n", ":4: expected 9 columns"},
        {scenario + "0,a.map,4,2,0,0,1,1,1\n", ":4: expected 9 columns"},
        {scenario + "0 a.map 4 2 0 0.5 1 1 1\n", ":4: the start y must be a whole number"},
        {scenario + "0 a.map 2 4 0 0 1 1 1\n", ":4: this journey is for a map of 2x4, but the map is 4x2"},
        {scenario + "0 a.map 4 2 0 0 4 1 1\n", ":4: 4,1 is outside the 4x2 map"},
        {scenario + "0 a.map 4 2 -1 0 1 1 1\n", ":4: -1,0 is outside"},
    };
    for (const auto& [text, message] : faults) {
        const ScratchFile file(text);
        EXPECT_THAT(fault_of([&] {
                        return load_scenario(file.path, {4, 2});
                    }),
                    StartsWith(file.path.string() + message));
    }
}

TEST(Scenario, PublishedJourneysStartAndEndOnOpenGround) {
    const fs::path folder = fs::path(GLOAM_SHARED_DATA) / "paths";
    if (!fs::exists(folder)) GTEST_SKIP() << "the Moving AI benchmarks are not here";
    for (const auto& [name, size] :
         {std::pair{"arena", Size{49, 49}}, {"den312d", {65, 81}}, {"den520d", {256, 257}}}) {
        const Board board = load_map(folder / (name + std::string(".map")), kinds()).board;
        ASSERT_EQ(board.size(), size);
        const std::vector<Journey> journeys = load_scenario(folder / (name + std::string(".map.scen")), size);
        EXPECT_GT(journeys.size(), 100U);
        for (const Journey& journey : journeys) {
            ASSERT_EQ(footing_of(board.at(journey.from), kinds()), Footing::walkable);
            ASSERT_EQ(footing_of(board.at(journey.to), kinds()), Footing::walkable);
        }
    }
}

} // namespace
} // namespace colony
