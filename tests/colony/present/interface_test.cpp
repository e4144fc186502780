#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <fstream>

#include "colony/app/display/offscreen.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/kinds.hpp"
#include "colony/present/text/describe.hpp"
#include "colony/present/worlds.hpp"
#include "colony/ui/map/hit_test.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/overlap.hpp"

namespace colony {
namespace {

/// The whole interface, drawn with content that a test has changed.
class DrawnInterface : public testing::Test {
protected:
    std::shared_ptr<const Content> content_with(const std::string& changes) {
        std::ofstream(folder / "mod.toml") << changes;
        return load_content(folder / "mod.toml", art().sprites);
    }

    Offscreen screen_with(const std::string& changes, UiState start = {}, Size size = {1280, 720}) {
        const WorldArguments world{
            .founding = {.peaceful = true}, .size = Size{48, 48}, .content = content_with(changes)};
        start.paused = true;
        return Offscreen(make_world(world), world, {.start = start, .resolution = size});
    }

    static Rect box_of(const char* window) {
        const ImRect box = ImGui::FindWindowByName(window)->Rect();
        return {int(box.Min.x), int(box.Min.y), int(box.Max.x), int(box.Max.y)};
    }

    Image roster_with(const std::string& name) {
        Offscreen screen =
            screen_with(fmt::format("[settlers]\nnames = ['{}', 'B', 'C', 'D', 'E', 'F']", name));
        const Image picture = screen.picture();
        const Rect box = box_of("settlers");
        Image part(box.size());
        for (const Tile at : part.tiles()) part[at] = picture[at + Tile{box.left, box.top}];
        return part;
    }

    TemporaryUserFolder folder{"XDG_DATA_HOME"};
};

TEST_F(DrawnInterface, TheRosterWidensForALongNameAndHasEveryLatinLetter) {
    EXPECT_GT(roster_with("Christopher").size().width, roster_with("Ivo").size().width + 20);
    EXPECT_FALSE(roster_with("Nguyễn") == roster_with("Nguy?n"));
    EXPECT_FALSE(roster_with("Ștefan") == roster_with("?tefan"));
}

TEST_F(DrawnInterface, TheBuildBarShowsTitlesAndKeepsOffTheMinimapHoweverManyKindsThereAre) {
    const auto kinds = [](int count, const char* title) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            text += fmt::format(
                "[[tile]]\nname = 'thing_{}'\ntitle = '{}'\nlayer = 'object'\nglyph = 'x'\n"
                "ink = '#ffffff'\ncost = {{ wood = 1 }}\n",
                i, title);
        }
        return text;
    };
    UiState building;
    building.shows(Panel::build) = true;
    for (const Size size : {Size{1024, 600}, Size{1280, 720}}) {
        for (const int count : {6, 80}) {
            Offscreen screen = screen_with(kinds(count, "Thing"), building, size);
            std::ignore = screen.picture();
            EXPECT_EQ(overlap_area(box_of("build"), box_of("minimap")), 0U) << count;
            EXPECT_GT(box_of("build").top, size.height / 3) << count;
        }
    }
    const Image one = screen_with(kinds(1, "Hedge"), building).picture();
    EXPECT_FALSE(one == screen_with(kinds(1, "Ditch"), building).picture());
}

TEST_F(DrawnInterface, ATooltipKeepsOffThePanelsAndAPressOnOneIsNotTheMaps) {
    UiState start;
    start.shows(Panel::power) = start.shows(Panel::overlays) = true;
    Offscreen screen = screen_with("", start, {1600, 900});
    std::ignore = screen.picture();
    const Rect power = box_of("###Power"), overlays = box_of("###Overlays");
    EXPECT_EQ(overlap_area(power, overlays), 0U);
    const glm::vec2 on_map(std::min(power.left, overlays.left) - 40, 300);
    screen.game().orders.point_at(on_map);
    std::ignore = screen.picture();
    EXPECT_EQ(overlap_area(box_of("tooltip"), power) + overlap_area(box_of("tooltip"), overlays), 0U);

    const Rect buttons = box_of("buttons"), tooltip = box_of("tooltip");
    EXPECT_TRUE(interface_takes({buttons.left + 9, buttons.top + 9}));
    EXPECT_FALSE(interface_takes(on_map) || interface_takes({tooltip.left + 9, tooltip.top + 9}));
}

TEST_F(DrawnInterface, AFreeWallCanBeBuiltAndOneWithNoCostCannot) {
    for (const bool free : {true, false}) {
        const auto content = content_with(std::string("[[tile]]\nname = 'wall'\ncost = ") +
                                          (free ? "{ stone = 0 }" : "false"));
        const auto world = world_on("....\n.@..\n....\n", "12:00", content);
        survey_all(*world);
        const KindId wall = content->kinds.named("wall");
        bool offered = false;
        each_buildable(*world_on("...", "12:00", content), [&](KindId kind) { offered |= kind == wall; });
        EXPECT_EQ(offered, free);
        execute(*world, first_side, Build{{3, 0}, wall});
        run_ticks(*world, ticks_per_hour);
        EXPECT_EQ(world->board.objects[(Tile{3, 0})] == wall, free);
    }
}

TEST_F(DrawnInterface, ABeaconThatDrawsNothingCharges) {
    const auto world = world_on("....\n.@..\n", "22:00",
                                content_with("[[tile]]\nname = 'pyre'\nlayer = 'object'\n"
                                             "glyph = '^'\nink = '#ff8000'\nmachine = { beacon = true }"));
    ASSERT_TRUE(place(*world, {3, 0}, "pyre"));
    run_ticks(*world, 10);
    EXPECT_EQ(world->player().journal.beacon_ticks, 10);
}

TEST(Words, SayWhatASettlerDoesAboutAnEnemyAndWhoseLossABreakageIs) {
    const auto world = world_on(".@..................\n....................\n", "12:00");
    const EntityId settler = settlers_of(*world)[0];
    ASSERT_TRUE(place_creature(*world, {2, 0}, species_named("sentry"), Direction::west));
    run_ticks(*world, 30);
    EXPECT_EQ(activity_of(*world, settler), "fighting");
    world->entities.get<Creature>(settler).health = 25;
    world->entities.get<Settler>(settler).home = {15, 1};
    run_ticks(*world, 3);
    EXPECT_EQ(activity_of(*world, settler), "fleeing home");

    const auto breaking = [&](const char* kind) {
        return Event{.what = EventKind::broken, .detail = int(world->kinds().named(kind))};
    };
    EXPECT_TRUE(is_good_news(*world, breaking("den")));
    EXPECT_FALSE(is_good_news(*world, breaking("battery")));
}

} // namespace
} // namespace colony
