#include "colony/app/tiled_test.hpp"
#include "gloam/scene/lens.hpp"

namespace colony {
namespace {

/// A map of 5x5 tiles, with a wall in the middle. Every tile of the sheet is one colour.
class TiledIn3D : public TiledTest {
protected:
    static constexpr Size size{5, 5};
    static constexpr Tile wall{2, 2};
    static constexpr std::uint32_t wall_gid = 16;

    void SetUp() override {
        TiledTest::SetUp();
        Image sheet({32, 32});
        for (const Tile at : sheet.tiles()) sheet[at] = colour_of(std::uint32_t(1 + at.y / 8 * 4 + at.x / 8));
        write("sheet.png", encode_png(sheet));
    }

    static Rgba colour_of(std::uint32_t gid) {
        // Known ground is never darker than the background, so no channel is near 0.
        return {
            {std::uint8_t(40 + 13 * gid), std::uint8_t(250 - 13 * gid), std::uint8_t(40 + gid % 3 * 100)}};
    }
    static std::uint32_t floor_gid(Tile tile) { return std::uint32_t(1 + (tile.x + 5 * tile.y) % 13); }

    static void write_map(std::string_view orientation, Size tile) {
        std::vector<std::uint32_t> floor;
        for (const Tile at : Rect::of(size)) floor.push_back(floor_gid(at));
        std::vector<std::uint32_t> walls(size.area());
        walls[size.index_of(wall)] = wall_gid;
        write("made.tmx", map(size, tileset({8, 8}) + layer(size, floor) + layer(size, walls, "", "Walls"),
                              fmt::format(R"(orientation="{}")", orientation), tile));
    }

    static Camera camera_at(int yaw) {
        return {.projection = Projection::perspective,
                .viewport = {400, 300},
                .zoom = 40,
                .centre = centre_of(wall),
                .yaw_degrees = float(yaw),
                .pitch_degrees = 50};
    }

    static Image picture_from(int yaw) {
        const Reply reply =
            gloam(fmt::format("render --map made.tmx --empty --reveal --unlit --effects off "
                              "--resolution 400x300 --scale 0.5 --zoom 40 --centre 2,2 "
                              "--pitch 50 --yaw {} --out out.png",
                              yaw));
        EXPECT_EQ(reply.status, 0) << reply.errors;
        return decode_image(contents_of("out.png"), "out.png");
    }

    static testing::AssertionResult shows_at(const Image& picture, glm::vec2 pixel, std::uint32_t gid) {
        return shows(picture, Rect::around(tile_under(pixel), 0), [&](Tile) { return colour_of(gid); });
    }
};

TEST_F(TiledIn3D, OrthogonalArtLiesOnTheGroundAndCoversRaisedWalls) {
    write_map("orthogonal", {8, 8});
    for (const int yaw : {0, 70, 200}) {
        SCOPED_TRACE(yaw);
        const Camera camera = camera_at(yaw);
        const Image picture = picture_from(yaw);
        for (const Tile tile : Rect::of(size)) {
            // The wall may hide those beside it.
            if (Rect::around(wall, 1).contains(tile)) continue;
            EXPECT_TRUE(shows_at(picture, camera.to_screen(centre_of(tile)), floor_gid(tile)))
                << testing::PrintToString(tile);
        }
        const glm::vec2 top = camera.to_screen(centre_of(wall), Lens::block_height / camera.rise);
        ASSERT_NE(tile_under(camera.to_ground(top)), wall);
        EXPECT_TRUE(shows_at(picture, top, wall_gid));
    }
}

TEST_F(TiledIn3D, IsometricArtGivesWayToTheGamesOwn) {
    write_map("isometric", {8, 4});
    const Image with_art = picture_from(70);
    write("sheet.png", encode_png(Image({32, 32}, colour_of(7))));
    const Image with_other_art = picture_from(70);
    // The minimap does take its colours from the art.
    const Camera camera = camera_at(70);
    for (const Tile tile : Rect::of(size)) {
        const Tile pixel = tile_under(camera.to_screen(centre_of(tile)));
        EXPECT_EQ(with_other_art[pixel], with_art[pixel]) << testing::PrintToString(tile);
    }

    const glm::vec2 top = camera.to_screen(centre_of(wall), Lens::block_height / camera.rise);
    replace_in("made.tmx", "Walls", "Rugs");
    EXPECT_NE(picture_from(70)[tile_under(top)], with_art[tile_under(top)]);
}

} // namespace
} // namespace colony
