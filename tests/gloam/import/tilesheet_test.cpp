#include "gloam/import/tilesheet.hpp"

#include <gmock/gmock.h>

#include "gloam/core/error.hpp"
#include "gloam/core/test_support.hpp"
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
    EXPECT_EQ(atlas.image[atlas.corner_of(solid_glyph) + Tile{8, 9}], Rgba{white});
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
    EXPECT_THAT(refusal_of(extended), HasSubstr("112x171 pixels do not divide into 16x16 cells"));
    expect_every_glyph(read_tilesheet(extended, {.cell = Size{7, 9}}), {7, 9});
    EXPECT_THAT(refusal_of(extended, {.cell = Size{64, 64}}), HasSubstr("holds 2 cells"));
    EXPECT_THAT(refusal_of(extended, {.cell = Size{0, 9}}), HasSubstr("limited"));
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
