#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "gloam/core/error.hpp"
#include "gloam/core/test_support.hpp"
#include "gloam/import/font.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/sprite_sheet.hpp"
#include "gloam/scene/glyphs.hpp"

namespace gloam {
namespace {

Image noise(Size size) {
    Image image(size);
    for (const Tile at : image.tiles()) {
        const std::uint32_t bits = tile_noise(at);
        image[at] = {{std::uint8_t(bits), std::uint8_t(bits >> 8), std::uint8_t(bits >> 16)},
                     std::uint8_t(bits >> 24)};
    }
    return image;
}

std::string refusal_of(std::string_view bytes) try {
    (void)decode_image(bytes, "tiles.png");
    return "accepted";
} catch (const Error& error) {
    return error.what();
}

TEST(Png, RoundTripsEveryChannel) {
    for (const Size size : {Size{1, 1}, {37, 5}, {2, 300}}) {
        EXPECT_TRUE(decode_image(encode_png(noise(size)), "noise") == noise(size));
    }
}

TEST(Png, RefusesWhatIsNoImageByName) {
    const std::string png = encode_png(noise({32, 32}));
    for (const std::string& bytes :
         {std::string(), std::string("....\n.##.\n"), png.substr(0, png.size() / 2)}) {
        EXPECT_EQ(refusal_of(bytes), "tiles.png: not a readable image");
    }
}

TEST(Png, RefusesAnImagePastTheLimitAndNamesIt) {
    EXPECT_EQ(refusal_of(encode_png(Image({max_image_side, 1}))), "accepted");
    EXPECT_EQ(refusal_of(encode_png(Image({max_image_side + 1, 1}))),
              "tiles.png: images are limited to 16384 pixels a side");
}

/// A 24-bit BMP. A negative height puts the top row first.
std::string bitmap(int width, int height) {
    const int pixel_bytes = (3 * width + 3) / 4 * 4 * std::abs(height);
    std::string bytes = "BM";
    for (const int word :
         {54 + pixel_bytes, 0, 54, 40, width, height, 24 << 16 | 1, 0, pixel_bytes, 0, 0, 0, 0}) {
        for (int shift = 0; shift < 32; shift += 8) bytes += char(word >> shift);
    }
    return bytes + std::string(std::size_t(pixel_bytes), 'x');
}

TEST(Bmp, LoadsEitherWayUpButNotCutInHalf) {
    for (const int height : {20, -20}) {
        const std::string whole = bitmap(30, height);
        EXPECT_TRUE(decode_image(whole, "tiles.bmp") == Image({30, 20}, {{'x', 'x', 'x'}}));
        EXPECT_EQ(refusal_of(whole.substr(0, whole.size() / 2)), "tiles.png: not a readable image");
    }
}

TEST(Bmp, IsRefusedWithNoPixels) {
    EXPECT_EQ(refusal_of(bitmap(0, 20)), "tiles.png: not a readable image");
    EXPECT_EQ(refusal_of(bitmap(30, 0)), "tiles.png: not a readable image");
}

TEST(Font, DrawsEveryGlyphButTheSpacesAndFillsTheBlock) {
    std::ostringstream font;
    font << std::ifstream(GLOAM_GLYPH_FONT, std::ios::binary).rdbuf();
    constexpr int side = 24;
    const Atlas atlas = rasterise_glyphs(font.str(), side);
    ASSERT_EQ(atlas.image.size(), (Size{16 * side, 17 * side}));
    for (int cell = 0; cell < 256; ++cell) {
        int coverage = 0;
        for (const Tile texel : Rect::of(atlas.cell)) {
            coverage += atlas.image[Tile{cell % 16, cell / 16} * side + texel].alpha;
        }
        EXPECT_EQ(coverage == 0, cell == 0 || cell == ' ' || cell == 255) << cell;
        EXPECT_EQ(coverage >= 254 * side * side, SpriteId(cell) == glyph_for(U'█')) << cell;
    }
}

TEST(SpriteSheet, ReadsSpansAndFrames) {
    const SpriteSheet sheet =
        read_sprite_sheet({Image({64, 64}), {16, 16}}, "tree = { span = [2, 1], cells = [4, 6] }");
    ASSERT_NE(sheet.find("tree"), nullptr);
    EXPECT_EQ(sheet.find("tree")->span, (Size{2, 1}));
    EXPECT_EQ(sheet.find("tree")->frame(3), SpriteId{6});
    EXPECT_EQ(sheet.find("rock"), nullptr);
}

TEST(SpriteSheet, RefusesAFaultyIndexByLine) {
    for (const std::string entry : {"{ span = [1, 1", "3", "{ span = [0, 1], cells = [0] }",
                                    "{ span = [1, 1], cells = [] }", "{ span = [1, 1], cells = ['a'] }",
                                    "{ span = [1, 1], cells = [16] }", "{ span = [2, 1], cells = [3] }"}) {
        try {
            (void)read_sprite_sheet({Image({64, 64}), {16, 16}}, "\ntree = " + entry);
            ADD_FAILURE() << entry << " was accepted";
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with("the sprite index:2: ")) << error.what();
        }
    }
    EXPECT_THROW((void)read_sprite_sheet({Image({8, 8}), {16, 16}}, ""), Error);
}

TEST(SpriteSheet, RefusesAKeyDeepEnoughToOverflowTheStack) {
    std::string index;
    for (int i = 0; i < 200'000; ++i) index += "a.";
    EXPECT_THROW((void)read_sprite_sheet({Image({64, 64}), {16, 16}}, index + "a = 1"), Error);
}

} // namespace
} // namespace gloam
