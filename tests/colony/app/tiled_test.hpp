#pragma once

#include <fmt/format.h>

#include "colony/app/command_test.hpp"
#include "gloam/import/png.hpp"

namespace colony {

inline constexpr std::uint32_t mirror_x = 1U << 31;
inline constexpr std::uint32_t mirror_y = 1U << 30;
inline constexpr std::uint32_t transpose = 1U << 29;

/// Starts each test with the fixture's files, and with sheet.png, whose texels all differ.
class TiledTest : public CommandTest {
protected:
    void SetUp() override {
        CommandTest::SetUp();
        fs::copy(GLOAM_FIXTURES "/tiled", ".");
        Image sheet({32, 32});
        for (const Tile at : sheet.tiles()) sheet[at] = texel(at);
        write("sheet.png", encode_png(sheet));
    }

    static Rgba texel(Tile at) { return {{std::uint8_t(8 * at.x), std::uint8_t(8 * at.y), 0}}; }

    static std::string tileset(Size tile, std::string_view attributes = "", std::string_view inside = "",
                               int first_gid = 1) {
        return fmt::format(
            R"(<tileset firstgid="{}" name="set" tilewidth="{}" tileheight="{}" {}><image source="sheet.png"/>{}</tileset>)",
            first_gid, tile.width, tile.height, attributes, inside);
    }

    static std::string layer(Size size, const std::vector<std::uint32_t>& gids,
                             std::string_view attributes = "", std::string_view name = "L") {
        return fmt::format(
            R"(<layer name="{}" width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)", name,
            size.width, size.height, attributes, fmt::join(gids, ","));
    }

    static std::string map(Size size, std::string_view inside,
                           std::string_view attributes = R"(orientation="orthogonal")", Size tile = {8, 8}) {
        return fmt::format(R"(<map width="{}" height="{}" tilewidth="{}" tileheight="{}" {}>{}</map>)",
                           size.width, size.height, tile.width, tile.height, attributes, inside);
    }

    static Image picture_of(const std::string& options) {
        const Reply reply = gloam("render --whole-map --out out.png " + options);
        EXPECT_EQ(reply.status, 0) << reply.errors;
        return decode_image(contents_of("out.png"), "out.png");
    }

    /// As Tiled would draw it.
    static Image art_of(const std::string& text, const std::string& file = "made.tmx") {
        write(file, text);
        return picture_of("--empty --reveal --unlit --map " + file);
    }

    /// # blocks movement and sight, m only movement, and s only sight.
    static std::vector<std::string> barriers_of(const World& world) {
        std::vector<std::string> rows(std::size_t(world.board.size().height));
        for (const Tile at : world.board.tiles())
            rows[std::size_t(at.y)] +=
                ".ms#"[(world.level.passage().is_open(at) ? 0 : 1) + (world.level.opacity()[at] ? 2 : 0)];
        return rows;
    }

    static void replace_in(const fs::path& file, const std::string& old_text, const std::string& new_text) {
        std::string text = contents_of(file);
        ASSERT_NE(text.find(old_text), std::string::npos) << old_text;
        write(file, text.replace(text.find(old_text), old_text.size(), new_text));
    }
};

/// Whether each of these pixels is within 2 levels of `expected(pixel)`.
testing::AssertionResult shows(const Image& picture, const Rect& pixels, auto&& expected) {
    if (pixels.clipped(picture.size()) != pixels)
        return testing::AssertionFailure() << "the picture is too small";
    for (const Tile at : pixels) {
        const Rgb a = picture[at].rgb;
        const Rgb b = expected(at).rgb;
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 2) continue;
        return testing::AssertionFailure() << fmt::format("pixel {},{} is {} {} {}, not {} {} {}", at.x, at.y,
                                                          a.r, a.g, a.b, b.r, b.g, b.b);
    }
    return testing::AssertionSuccess();
}

} // namespace colony
