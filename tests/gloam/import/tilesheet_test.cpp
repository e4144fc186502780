#include "gloam/import/tilesheet.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "gloam/core/error.hpp"
#include "gloam/core/test_support.hpp"
#include "gloam/import/png.hpp"
#include "gloam/scene/glyphs.hpp"

namespace gloam {
namespace {

using testing::HasSubstr;

constexpr Rgba clear{{255, 0, 255}, 0};
constexpr Rgba magenta{{255, 0, 255}};
constexpr Rgba black{};

/// A pattern of its own for each character but the space. Even glyph 0 has art, up to its first texel.
bool has_ink(std::size_t glyph, Tile texel) {
    return glyph != ' ' && (texel == Tile{} || tile_noise(texel, glyph) % 3 == 0);
}

Image sheet_of(Size grid, Size cell, Rgba background, auto&& glyph_at) {
    Image sheet({grid.width * cell.width, grid.height * cell.height}, background);
    for (const Tile at : sheet.tiles()) {
        const std::size_t glyph = glyph_at(Tile{at.x / cell.width, at.y / cell.height});
        if (has_ink(glyph, {at.x % cell.width, at.y % cell.height})) sheet[at] = {white};
    }
    return sheet;
}

Image in_rows(Size cell, Rgba background, Size grid = {16, 16}) {
    return sheet_of(grid, cell, background, [&](Tile place) { return grid.index_of(place); });
}

bool shows(const Atlas& atlas, SpriteId cell, std::size_t glyph) {
    for (const Tile texel : Rect::of(atlas.cell)) {
        const Rgba drawn = atlas.image[atlas.corner_of(cell) + texel];
        if (has_ink(glyph, texel) ? drawn != Rgba{white} : drawn.alpha != 0) return false;
    }
    return true;
}

void expect_every_glyph(const Atlas& atlas, Size cell) {
    ASSERT_EQ(atlas.cell, cell);
    for (std::size_t glyph = 0; glyph < 256; ++glyph)
        EXPECT_TRUE(shows(atlas, SpriteId(glyph), glyph)) << glyph;
}

std::string refusal_of(const Image& sheet, const SheetOptions& options = {}) try {
    (void)read_tilesheet(sheet, options);
    return "accepted";
} catch (const Error& error) {
    return error.what();
}

TEST(Tilesheet, AllGlyphsMatchTheirSourceOnEveryBackgroundAndCell) {
    for (const Size cell : {Size{6, 6}, {8, 16}, {13, 13}, {12, 7}}) {
        for (const Rgba background : {clear, magenta, black})
            expect_every_glyph(read_tilesheet(in_rows(cell, background)), cell);
    }
}

TEST(Tilesheet, TellsOtherLayoutsOfTheCodePageUnaided) {
    const Image in_columns = sheet_of({16, 16}, {8, 8}, black, [](Tile at) { return at.x * 16 + at.y; });
    expect_every_glyph(read_tilesheet(in_columns), {8, 8});
    expect_every_glyph(read_tilesheet(in_rows({8, 12}, black, {32, 8})), {8, 12});
    EXPECT_TRUE(shows(read_tilesheet(in_columns, {.layout = SheetLayout::rows}), SpriteId{0x41}, 0x14));
}

TEST(Tilesheet, ReadsLibtcodsLayoutAndStandsInForWhatItLacks) {
    const Atlas atlas = read_tilesheet(sheet_of({32, 8}, {9, 10}, black, [](Tile at) {
        const int starts[] = {' ', '@', 0, 'A', 'a', 0, 0, 0};
        return at == Tile{10, 1} ? '~' : at.y == 2 || at.y > 4 ? ' ' : starts[at.y] + at.x;
    }));
    for (const char32_t same : U" !?@AZaz~") {
        if (same != 0) EXPECT_TRUE(shows(atlas, glyph_for(same), same)) << int(same);
    }
    EXPECT_TRUE(shows(atlas, glyph_for(U'≈'), '~'));
    EXPECT_TRUE(shows(atlas, glyph_for(U'♣'), 'T'));
    EXPECT_EQ((atlas.image[atlas.corner_of(solid_glyph) + Tile{8, 9}]), Rgba{white});
}

TEST(Tilesheet, BrightnessOnBlackIsCoverageButOnMagentaItIsShading) {
    Image on_black = in_rows({8, 8}, black);
    Image on_magenta = in_rows({8, 8}, magenta);
    on_black[{0, 0}] = on_magenta[{0, 0}] = {{51, 51, 102}};
    EXPECT_EQ((read_tilesheet(on_black).image[{0, 0}]), (Rgba{{127, 127, 255}, 102}));
    EXPECT_EQ((read_tilesheet(on_magenta).image[{0, 0}]), (Rgba{{51, 51, 102}}));
}

TEST(Tilesheet, OptionsSettleWhatIsAmbiguous) {
    const Image on_teal = in_rows({8, 8}, {{0, 128, 128}});
    EXPECT_THAT(refusal_of(on_teal), HasSubstr("key colour"));
    expect_every_glyph(read_tilesheet(on_teal, {.key = Rgb{0, 128, 128}}), {8, 8});

    const Image extended = in_rows({7, 9}, clear, {16, 19});
    EXPECT_THAT(refusal_of(Image({113, 171}, {white})),
                HasSubstr("113x171 pixels do not divide into 16x16 cells"));
    expect_every_glyph(read_tilesheet(extended, {.cell = Size{7, 9}}), {7, 9});
    EXPECT_THAT(refusal_of(extended, {.cell = Size{64, 64}}), HasSubstr("holds 2 cells"));
    EXPECT_THAT(refusal_of(extended, {.cell = Size{0, 9}}), HasSubstr("limited"));
}

TEST(Tilesheet, AHalfClearBackgroundKeepsItsOwnAlpha) {
    constexpr Rgba smoke{{20, 20, 20}, 127};
    const Atlas atlas = read_tilesheet(in_rows({8, 8}, smoke));
    for (const Tile texel : Rect::of(atlas.cell))
        EXPECT_EQ(atlas.image[atlas.corner_of(SpriteId{'A'}) + texel],
                  has_ink('A', texel) ? Rgba{white} : smoke);
}

TEST(Tilesheet, FindsTheGuttersOfAPaddedSheetWithOrWithoutItsCellSize) {
    constexpr Size cell{8, 12};
    const Image plain = in_rows(cell, magenta);
    for (const auto& [margin, spacing] : {std::pair{1, 1}, {0, 1}, {2, 2}, {0, 2}, {3, 0}}) {
        for (const Rgba gutter : {magenta, Rgba{{0, 90, 0}}}) {
            const auto grown = [m = margin, s = spacing](int side) { return 2 * m + 16 * side + 15 * s; };
            Image padded({grown(cell.width), grown(cell.height)}, gutter);
            for (const Tile at : plain.tiles())
                padded[at + Tile{margin, margin} + Tile{at.x / cell.width, at.y / cell.height} * spacing] =
                    plain[at];
            SCOPED_TRACE(testing::Message() << margin << ' ' << spacing);
            expect_every_glyph(read_tilesheet(padded), cell);
            expect_every_glyph(read_tilesheet(padded, {.cell = cell}), cell);
        }
    }
}

TEST(Tilesheet, CountsTheRowsOfASheetWithMoreThanSixteen) {
    for (const Size cell : {Size{8, 16}, {8, 8}, {10, 12}}) {
        for (const int rows : {16, 17, 20, 24, 32, 64}) {
            Image sheet = in_rows(cell, black, {16, rows});
            // Letters do not touch the line below.
            for (const Tile at : sheet.tiles()) {
                if (at.y % cell.height == cell.height - 1) sheet[at] = black;
            }
            EXPECT_EQ(read_tilesheet(sheet).cell, cell) << rows;
        }
    }
}

TEST(Tilesheet, PublicSheetsReadTheSameWithRowsAddedBelow) {
    const std::filesystem::path folder = GLOAM_SHARED_DATA "/tilesheets";
    if (!exists(folder)) GTEST_SKIP() << folder << " is absent";
    for (const char* name :
         {"Hack_square_64x64", "VGA8x16", "mkv_curses_6x6", "terminal_colored_8x8", "yayo_12x12"}) {
        std::ostringstream bytes;
        bytes << std::ifstream(folder / name += ".png", std::ios::binary).rdbuf();
        const Image plain = decode_image(bytes.str(), name);
        const Size size = plain.size();
        for (const int rows : {17, 20, 24, 32}) {
            Image longer({size.width, size.height / 16 * rows});
            for (const Tile at : longer.tiles()) longer[at] = plain[{at.x, at.y % size.height}];
            EXPECT_TRUE(read_tilesheet(longer).image == read_tilesheet(plain).image) << name << ' ' << rows;
        }
    }
}

TEST(Tilesheet, ResizingKeepsEachCellsInkToItself) {
    const Atlas atlas = read_tilesheet(in_rows({8, 12}, clear));
    const auto coverage = [](const Atlas& of, int glyph) {
        double sum = 0;
        for (const Tile texel : Rect::of(of.cell)) {
            const Rgba drawn = of.image[of.corner_of(SpriteId(glyph)) + texel];
            EXPECT_TRUE(drawn.alpha == 0 || drawn.rgb == white);
            sum += drawn.alpha;
        }
        return sum / double(of.cell.area());
    };
    for (const Size cell : {Size{4, 6}, {7, 11}, {8, 12}, {19, 29}}) {
        const Atlas other = resized(atlas, cell);
        for (int glyph = 0; glyph <= 256; ++glyph)
            EXPECT_NEAR(coverage(other, glyph), coverage(atlas, glyph), 0.5);
    }
    expect_every_glyph(resized(resized(atlas, {24, 36}), {8, 12}), {8, 12});
}

} // namespace
} // namespace gloam
