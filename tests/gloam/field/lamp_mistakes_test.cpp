#include "gloam/core/refuses.hpp"
#include "gloam/core/test_support.hpp"
#include "gloam/field/light.hpp"

namespace gloam {
namespace {

constexpr Size map{40, 40};

TEST(LampLight, RemovingALampTwiceIsRefusedAndSpoilsNoId) {
    LampLight light(map);
    const LampId gone = light.add({{5, 5}});
    light.remove(gone);
    EXPECT_THAT([&] { light.remove(gone); }, refuses("lamp 0 has been removed"));
    EXPECT_THAT([&] { light.change(gone, {{1, 1}}); }, refuses("has been removed"));
    EXPECT_THAT([&] { light.remove(LampId{7}); }, refuses("never added"));
    EXPECT_THAT([&] { light.add({{40, 0}}); }, refuses("40,0 is off the map"));
    EXPECT_THAT([&] { light.add({{1, 1}, white, 41}); }, refuses("radius is 41"));
    EXPECT_NE(light.add({{1, 1}}), light.add({{2, 2}}));
}

TEST(LampLight, ACopyGoesItsOwnWay) {
    const Opacity opacity(map);
    LampLight light(map);
    const LampId lamp = light.add({{5, 5}});
    light.update(opacity);
    LampLight copy = light;
    copy.change(lamp, {{30, 30}});
    copy.update(opacity);
    EXPECT_EQ(light.at({5, 5}), white);
    EXPECT_EQ(copy.at({5, 5}), Rgb{});
    EXPECT_EQ(copy.at({30, 30}), white);
}

TEST(Lamp, AnUnbrokenBeamLightsATileAtEveryStepFromIt) {
    const Opacity opacity(map);
    for (int facing = 0; facing < 360; ++facing) {
        std::array<bool, 9> lit{};
        Lamp{{20, 20}, white, 12, facing, 2, true}.reach(opacity).for_each_tile([&](Tile tile) {
            if (steps_between(tile, {20, 20}) < 9) lit[std::size_t(steps_between(tile, {20, 20}))] = true;
        });
        EXPECT_THAT(lit, testing::Each(true)) << facing;
    }
}

} // namespace
} // namespace gloam
