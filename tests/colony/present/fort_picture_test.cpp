// The fort, as it is drawn and explained.

#include <gmock/gmock.h>

#include "colony/kinds.hpp"
#include "colony/present/text/describe.hpp"
#include "colony/present/text/story.hpp"
#include "colony/present/things/roofs.hpp"
#include "colony/present/worlds.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/ui/map/route_preview.hpp"

namespace colony {
namespace {

std::unique_ptr<World> fort_at(std::string_view time, std::uint64_t seed = 1) {
    return new_world(standard_content(), generate({.seed = seed}, standard_content()->kinds),
                     {.seed = seed, .start = parse_time(time), .weather = Weather::clear});
}

EntityId add_sneak(World& world, Tile at) {
    EXPECT_TRUE(place_creature(world, at, {}, Direction::south));
    const EntityId id = settlers_of(world).back();
    EXPECT_FALSE(execute(world, first_side, TakeControl{id}));
    EXPECT_FALSE(execute(world, first_side, Perform{Deed::toggle_sneak}));
    return id;
}

TEST(FortPicture, EachTileShowsTheLightOfTheRulesUnderRoofsLanternsAndBeams) {
    Studio studio;
    for (const char* time : {"12:00", "23:00"}) {
        const auto world = fort_at(time);
        run_ticks(*world, 200);
        // Light is drawn between tiles while its bearer steps.
        for (Walker& walker : world->entities.all<Walker>()) walker = {};
        const Fort& fort = world->forts[0];
        const Camera camera =
            camera_on(*world, fort.first + Tile{18, 18}, Projection::top_down, 15, {600, 600});
        const Image picture = picture_of(studio, *world, camera, {.style = Style::blank, .reveal = true});
        for (const Tile tile : fort.bounds()) {
            if (world->level.opacity()[tile]) continue;
            const int shown = level_of(picture[centre_pixel(*world, camera, tile)].rgb);
            ASSERT_NEAR(shown, world->level.light_on(tile).level(), 3) << tile << " at " << time;
        }
    }
}

TEST(FortPicture, AnUnawareGuardsRingIsOpenBehindAndTheTooltipSaysWhy) {
    const auto world = fort_at("23:00");
    const Station& keeper = *std::ranges::find(world->forts[0].stations, Watch::keeper, &Station::watch);
    const Tile back = keeper.round[0].at - step_of(keeper.round[0].facing);
    const EntityId thief = add_sneak(*world, back - step_of(keeper.round[0].facing));
    const auto ring_is_whole = [&] {
        const Scene scene =
            Presenter(*world, art()).present(camera_on(*world, back, Projection::top_down, 32), {});
        const auto cone = std::ranges::find(scene.lights->cones, centre_of(keeper.round[0].at),
                                            [](const ViewCone& one) { return one.sweep.at; });
        EXPECT_NE(cone, scene.lights->cones.end());
        return cone->sweep.all_round;
    };
    const auto is_seen_behind = [&] {
        return std::ranges::count(describe({*world}, back, exposure_percent(*world, thief)).seen_by,
                                  "Sentry") > 0;
    };
    for (const EntityId guard :
         std::vector(world->entities.owners<Duty>().begin(), world->entities.owners<Duty>().end())) {
        if (guard != keeper.holder) remove_creature(*world, guard);
    }
    settle(*world);
    EXPECT_FALSE(ring_is_whole());
    EXPECT_FALSE(is_seen_behind());
    EXPECT_THAT(describe({*world}, back, exposure_percent(*world, thief)).why[0].sentence,
                testing::HasSubstr("sneak behind"));
    EXPECT_FALSE(execute(*world, first_side, Perform{Deed::toggle_sneak}));
    EXPECT_TRUE(ring_is_whole());
    EXPECT_TRUE(is_seen_behind());
}

TEST(FortPicture, AHutIsThatchedUntilSomeoneSeesInside) {
    const auto world = fort_at("12:00");
    const Tile bunk =
        std::ranges::find(world->forts[0].stations, Watch::reserve, &Station::watch)->round[0].at;
    const auto is_thatched = [&] {
        const Scene scene =
            Presenter(*world, art()).present(camera_on(*world, bunk, Projection::perspective, 32), {});
        return std::ranges::any_of(scene.layers, [&](const Layer& layer) {
            const auto* quads = std::get_if<QuadLayer>(&layer);
            return quads && std::ranges::count(quads->moving_boxes, bunk, &Box::at) > 0;
        });
    };
    EXPECT_TRUE(is_thatched());
    add_sneak(*world, bunk);
    EXPECT_FALSE(is_thatched());
}

TEST(RoutePreview, IsTheRouteThatIsWalkedWithTheLightAndTheEyesOnIt) {
    const auto world = world_on(
        ".....*..............\n....................\n@...................\n....................\n............"
        "........\n....................\n",
        "23:00");
    survey_all(*world);
    const EntityId id = settlers_of(*world)[0];
    ASSERT_TRUE(place_creature(*world, {6, 4}, species_named("sentry"), Direction::north));
    ASSERT_FALSE(execute(*world, first_side, TakeControl{id}));
    const EntityId sentry = world->entities.owners<Raider>()[0];
    RoutePreview preview;
    const std::vector<RoutePreview::Step> steps = preview.plan({*world}, id, {19, 2}, true);
    ASSERT_EQ(steps.size(), 19U);
    for (const RoutePreview::Step& step : steps) {
        EXPECT_EQ(step.band, world->level.light_on(step.at).band()) << step.at;
        EXPECT_EQ(step.is_watched, would_spot(*world, sentry, step.at, sneaking_exposure(*world, id)))
            << step.at;
    }
    EXPECT_TRUE(steps[5].is_watched && !steps.back().is_watched);

    remove_creature(*world, sentry);
    ASSERT_FALSE(execute(*world, first_side, Order{{id}, Task::move, {19, 2}, {}, true}));
    std::size_t reached = 0;
    for (int i = 0; i < 200 && reached < steps.size(); ++i, tick(*world))
        reached += world->place_of(id) == steps[reached].at ? 1 : 0;
    EXPECT_EQ(reached, steps.size());
}

TEST(Story, TellsOfTheRuinsTheThiefAndTheRaids) {
    const auto world = fort_at("16:00");
    EXPECT_THAT(story_of(*world),
                testing::ElementsAre("The core stayed in the fort.", "The raiders never found the colony."));
    Side& colony = world->player();
    colony.ruins[0].found = true;
    colony.journal.tally = {.part_home = Tick{2 * ticks_per_day}, .thief = 1, .part_unseen = true};
    colony.journal.record({Tick{}, EventKind::settler_died, {}, 2});
    EXPECT_THAT(story_of(*world),
                testing::IsSupersetOf({"Scouts found 1 ruin.",
                                       "Mara brought the core home on day 3, and no bell had rung.",
                                       "Kofi died on day 1."}));
}

TEST(FortPicture, ARoofComesOffWholeAndWhatIsUnderItCanThenBePointedAt) {
    std::unique_ptr<World> world;
    for (std::uint64_t seed = 1; !world || !world->level.tile(world->forts[0].prize).roofed; ++seed)
        world = fort_at("23:00", seed);
    const Tile prize = world->forts[0].prize;
    EXPECT_TRUE(shows_roof({*world}, prize));
    add_sneak(*world, prize + Tile{0, 1});
    for (const Tile tile : Rect::around(prize, 3)) EXPECT_FALSE(shows_roof({*world}, tile)) << tile;

    const Camera camera = camera_on(*world, prize, Projection::perspective, 48);
    Presenter presenter(*world, art());
    presenter.present(camera, {});
    const glm::vec2 feet = camera.to_screen(centre_of(prize), ground_height(world->board, centre_of(prize)));
    for (const float up : {8.F, 20.F, 32.F})
        EXPECT_EQ(presenter.thing_at(camera, feet - glm::vec2(0, up)), prize) << up;
}

TEST(FortPicture, PointingAtTheMarkOverTheCorePicksTheCore) {
    const auto world = fort_at("23:00");
    const Tile prize = world->forts[0].prize;
    for (const Projection projection : {Projection::top_down, Projection::perspective}) {
        const Camera camera = camera_on(*world, prize, projection, 32);
        Presenter presenter(*world, art());
        presenter.present(camera, {});
        const glm::vec2 feet =
            camera.to_screen(centre_of(prize), ground_height(world->board, centre_of(prize)));
        EXPECT_EQ(presenter.thing_at(camera, feet - glm::vec2(0, 34)), prize);
        EXPECT_NE(presenter.thing_at(camera, feet - glm::vec2(40, 34)), prize);
    }
}

} // namespace
} // namespace colony
