#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/game/live_files.hpp"
#include "gloam/import/png.hpp"

namespace colony {
namespace {

using testing::HasSubstr;

/// Every glyph but the space is a white left half on black.
std::string sheet_png(Size cell) {
    Image sheet({16 * cell.width, 16 * cell.height});
    for (const Tile at : sheet.tiles()) {
        const bool space = Tile{at.x / cell.width, at.y / cell.height} == Tile{0, 2};
        if (!space && at.x % cell.width < cell.width / 2) sheet[at] = {white};
    }
    return encode_png(sheet);
}

class OwnFiles : public CommandTest {};

TEST_F(OwnFiles, ATilesetIsDrawnAtItsOwnSizeAndShape) {
    write("tall.png", sheet_png({6, 14}));
    write("map", "###\n###\n");
    output_of("render --map map --tileset tall.png --empty --reveal --unlit --whole-map --out o.png");
    const Image picture = decode_image(contents_of("o.png"), "o.png");
    ASSERT_EQ(picture.size(), (Size{18, 28}));
    for (const Tile at : picture.tiles()) {
        const Tile corner{at.x / 6 * 6, at.y / 14 * 14};
        const Tile ink = corner, paper = corner + Tile{5, 13};
        EXPECT_NE(picture[ink], picture[paper]);
        EXPECT_EQ(picture[at], picture[at.x % 6 < 3 ? ink : paper]) << at.x << ',' << at.y;
    }
}

TEST_F(OwnFiles, ABadTilesetIsRefusedByName) {
    write("odd.png", encode_png(Image({100, 100})));
    write("thin.png", sheet_png({2, 14}));
    // Only its header is there, so any other message means that it was decoded first.
    write("huge.png",
          encode_png(Image({8192, 1})).substr(0, 50).replace(20, 4, std::string("\0\0\x20\0", 4)));
    std::string bitmap(60, '\0');
    bitmap.replace(0, 2, "BM")[14] = 40;
    bitmap[30] = 1;
    write("packed.bmp", bitmap);
    for (const auto& [options, cause] :
         {std::pair{"odd.png", "odd.png: 100x100 pixels do not divide"},
          {"thin.png", "thin.png: a cell's sides are limited"},
          {"huge.png", "huge.png: cells are limited"},
          {"packed.bmp", "packed.bmp: a BMP with RLE"},
          {"none.png", "none.png: cannot be opened"},
          {"odd.png --tileset-key pink", "--tileset-key: 'pink' is not a colour"}}) {
        const Reply reply = gloam(std::string("render --out o.png --tileset ") + options);
        EXPECT_EQ(reply.status, 2);
        EXPECT_THAT(reply.errors, HasSubstr(cause));
        EXPECT_FALSE(fs::exists("o.png"));
    }
}

class LiveFilesTest : public CommandTest {
protected:
    void poll_twice() {
        files_.poll();
        files_.poll();
    }

    const WorldArguments arguments_{.founding = {.empty = true}};
    Art art_ = standard_art();
    Game game_{begin_playthrough(arguments_), arguments_, {}, art_, {800, 600}, 1};
    LiveFiles files_{game_, art_, arguments_, {}};
};

TEST_F(LiveFilesTest, ADroppedMapOpensAndReloadsOnceItHasSettled) {
    write("map.txt", "...\n.@.\n");
    files_.open("map.txt");
    EXPECT_EQ(game_.world().board.size(), (Size{3, 2}));
    game_.camera.drag({9, 4});
    const glm::vec2 centre = game_.state.camera.centre;
    poll_twice();
    EXPECT_EQ(game_.worlds_opened(), 1);

    write("map.txt", ".....\n.@...\n");
    files_.poll();
    EXPECT_EQ(game_.worlds_opened(), 1);
    poll_twice();
    EXPECT_EQ(game_.worlds_opened(), 2);
    EXPECT_EQ(game_.world().board.size(), (Size{5, 2}));
    EXPECT_EQ(game_.state.camera.centre, centre);
}

TEST_F(LiveFilesTest, ABrokenFileIsReportedAndTheGameGoesOnUntilItIsMended) {
    write("map.txt", "...\n.@.\n");
    files_.open("map.txt");
    const World* const before = &game_.world();
    write("map.txt", "...\n.@\n");
    poll_twice();
    EXPECT_THAT(game_.state.notice, HasSubstr("map.txt:2: this row has 2 tiles"));
    write("cut.PNG", sheet_png({8, 8}).substr(0, 60));
    files_.open("cut.PNG");
    EXPECT_THAT(game_.state.notice, HasSubstr("cut.PNG: not a readable image"));
    EXPECT_EQ(&game_.world(), before);
    EXPECT_EQ(game_.state.view.style, Style::sprites);

    write("map.txt", "....\n.@..\n");
    poll_twice();
    EXPECT_EQ(game_.world().board.size(), (Size{4, 2}));
}

TEST_F(LiveFilesTest, AChangedMapLeavesAGameLoadedSinceAlone) {
    write("map.txt", "...\n.@.\n");
    files_.open("map.txt");
    game_.open(make_world({.size = Size{40, 40}}), false);
    write("map.txt", "....\n.@..\n");
    poll_twice();
    EXPECT_EQ(game_.world().board.size(), (Size{40, 40}));
}

TEST_F(LiveFilesTest, ADroppedSheetShowsAtOnceAndReloads) {
    write("sheet.png", sheet_png({8, 16}));
    files_.open("sheet.png");
    EXPECT_EQ(game_.present().camera.aspect, 2);
    write("sheet.png", sheet_png({16, 24}));
    poll_twice();
    EXPECT_EQ(game_.present().camera.aspect, 1.5);
    game_.act(Action::style);
    EXPECT_EQ(game_.present().camera.aspect, 1);
}

} // namespace
} // namespace colony
