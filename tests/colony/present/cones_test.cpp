// Cones and remembered light, held against what the look key says.

#include <gmock/gmock.h>

#include <map>

#include "colony/kinds.hpp"
#include "colony/present/text/describe.hpp"
#include "colony/present/worlds.hpp"
#include "colony/sim/economy/machines.hpp"

namespace colony {
namespace {

using testing::HasSubstr;

enum class Fill : std::uint8_t { none, faint, solid };

Fill fill_by_look(const Vantage& vantage, EntityId viewer, Tile tile, int exposure) {
    const TileReport report = describe(vantage, tile, exposure);
    const std::string name = name_of(vantage.world, viewer);
    if (std::ranges::count(report.seen_by, name) > 0) return Fill::solid;
    const auto is_in_view = [&](const Verdict& verdict) {
        return verdict.sentence.starts_with(name + " cannot make this out");
    };
    return std::ranges::any_of(report.why, is_in_view) ? Fill::faint : Fill::none;
}

/// Draws one creature's cone in white and then in black, which tells how opaque it is whatever the ground.
Grid<int> opacity_of_cone(Studio& studio, Scene scene, glm::vec2 apex) {
    std::erase_if(scene.lights->cones, [&](const ViewCone& cone) { return cone.sweep.at != apex; });
    const auto picture_in = [&](Rgb colour) {
        for (ViewCone& cone : scene.lights->cones) cone.colour = colour;
        return studio.draw(scene);
    };
    const Image pale = picture_in(white);
    const Image dark = picture_in({});
    Grid<int> opacity(pale.size());
    for (const Tile pixel : pale.tiles()) opacity[pixel] = pale[pixel].rgb.g - dark[pixel].rgb.g;
    return opacity;
}

struct ConeCheck {
    Studio studio;
    std::map<std::pair<Fill, Knowledge>, int> centres;

    void agrees(const World& world, EntityId viewer, const Camera& camera, const ViewOptions& options) {
        const Vantage vantage{world, options.reveal};
        const Tile apex = world.place_of(viewer);
        const Grid<int> opacity = opacity_of_cone(
            studio, with_ground_uncovered(Presenter(world, art()).present(camera, options)), centre_of(apex));
        int least_solid = 255;
        int most_faint = 0;
        for (const Tile tile : world.board.tiles()) {
            const Tile pixel = centre_pixel(world, camera, tile);
            if (!opacity.contains(pixel) || tile == apex || vantage.opacity()[tile]) continue;
            const Fill fill = fill_by_look(vantage, viewer, tile, exposure_in_mind(world, options));
            ASSERT_EQ(opacity[pixel] > 0, fill != Fill::none)
                << tile << " from " << apex << ", " << camera << ", " << options;
            if (fill == Fill::solid) least_solid = std::min(least_solid, opacity[pixel]);
            if (fill == Fill::faint) most_faint = std::max(most_faint, opacity[pixel]);
            ++centres[{fill, vantage.knowledge(tile)}];
        }
        EXPECT_GT(least_solid, 2 * most_faint) << apex << ", " << camera << ", " << options;
    }
};

TEST(Cones, AgreeWithTheLookKeyAtEveryCentre) {
    ConeCheck check;
    for (int seed = 0; seed < seed_count(24); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const auto world = world_on(random_map(random, {29, 27}), seed % 4 == 0 ? "17:00" : "23:00");
        const EntityId settler = settlers_of(*world)[0];
        const Tile home = world->place_of(settler);
        // The raider stands where it is surely seen, and the map then changes behind the colony's back.
        const Tile post = home + Tile{1, 0};
        clear(*world, post);
        ASSERT_TRUE(place_creature(*world, post, species_named("sentry"), Direction(random.below(8))));
        survey(*world, first_side, home + Tile{3, 2}, 11);
        face(*world, settler, Direction(seed % 8));
        for (int edit = 0; edit < 14; ++edit) {
            const Tile at = home + Tile{random.between(-9, 9), random.between(-9, 9)};
            if (steps_between(at, home) > 2 && !clear(*world, at))
                place(*world, at, edit % 4 == 0 ? "brazier" : "wall");
        }
        if (seed % 3 == 0) world->entities.get<Creature>(settler).gait = Gait::sneak;

        constexpr float zooms[] = {16, 33, 12, 21};
        const Camera camera = camera_on(*world, home, all_projections[std::max(seed % 5 - 2, 0)],
                                        zooms[seed / 2 % 4], {600, 560});
        const ViewOptions options{.style = seed % 7 == 3 ? Style::glyphs : Style::sprites,
                                  .reveal = seed % 6 == 1,
                                  .effects = seed % 2 == 0 ? Effects::on : Effects::off,
                                  .selection = {settler}};
        for (const EntityId viewer : {settler, world->first_with<Raider>(post)})
            check.agrees(*world, viewer, camera, options);
    }
    for (const Fill fill : {Fill::none, Fill::faint, Fill::solid}) {
        for (const Knowledge known : {Knowledge::visible, Knowledge::remembered})
            EXPECT_GT((check.centres[{fill, known}]), 30);
    }
}

constexpr const char* field = R"(
..............................
..............................
..............................
..............................
..............................
..............................
..............................
...P..........................
..............................
..............................
..............................
..............................
..............................
..............................
B.............................
)";

TEST(Cones, ARaidersRunsOnOverRememberedGroundAndTheLookKeySaysSo) {
    const auto world = world_on(field, "12:00");
    ASSERT_TRUE(place_creature(*world, {11, 7}, species_named("sentry"), Direction::east));
    survey(*world, first_side, {3, 7}, 14);
    settle(*world);
    const TileReport report = describe({*world}, {14, 7});
    EXPECT_EQ(report.known, Knowledge::remembered);
    ASSERT_EQ(report.seen_by.size(), 1U);
    EXPECT_THAT(report.why.at(0).sentence, HasSubstr("sees this"));
    ConeCheck check;
    check.agrees(*world, world->first_with<Raider>({11, 7}),
                 camera_on(*world, {14, 7}, Projection::top_down, 16, {480, 240}), {});
    EXPECT_GT((check.centres[{Fill::solid, Knowledge::remembered}]), 20);
    EXPECT_GT((check.centres[{Fill::none, Knowledge::unknown}]), 20);
}

TEST(Cones, CordexsIsACircle) {
    const auto world = world_on(field, "12:00");
    ConeCheck check;
    check.agrees(*world, machine_at(*world, {3, 7}),
                 camera_on(*world, {8, 7}, Projection::top_down, 16, {480, 240}), {});
    EXPECT_GT((check.centres[{Fill::solid, Knowledge::visible}]), 130);
}

TEST(Cones, ASettlersFadesWithDistanceUnlessSelectedOrPointedAt) {
    const auto world = world_on("..............\n.@............\n..............\n", "12:00");
    const EntityId settler = settlers_of(*world)[0];
    face(*world, settler, Direction::east);
    const Camera camera = camera_on(*world, {7, 1}, Projection::top_down, 16);
    Studio studio;
    const auto far_share = [&](const ViewOptions& options) {
        const Grid<int> opacity =
            opacity_of_cone(studio, with_ground_uncovered(Presenter(*world, art()).present(camera, options)),
                            centre_of({1, 1}));
        return double(opacity[centre_pixel(*world, camera, {12, 1})]) /
               opacity[centre_pixel(*world, camera, {3, 1})];
    };
    EXPECT_GT(far_share({}), 0);
    EXPECT_LT(far_share({}), 0.3);
    EXPECT_GT(far_share({.selection = {settler}}), 0.6);
    EXPECT_GT(far_share({.pointed_at = Tile{1, 1}}), 0.6);
}

TEST(Cones, TurnSmoothlyAndAreExactByTheEndOfTheTick) {
    const auto world = world_on("...\n.@.\n...\n", "12:00");
    const EntityId settler = settlers_of(*world)[0];
    face(*world, settler, Direction::east);
    world->entities.get<Gaze>(settler).wanted = Direction::north;
    turn_heads(*world);
    settle(*world);
    Presenter presenter(*world, art());
    for (const float fraction : {0.F, 0.4F, 1.F}) {
        const Scene& scene =
            presenter.present(camera_on(*world, {1, 1}, Projection::top_down, 16), {}, fraction);
        EXPECT_FLOAT_EQ(scene.lights->cones.at(0).sweep.facing_degrees, 45 * fraction);
    }
}

TEST(KnownLight, EveryKnownCentreIsDrawnAsTheLookKeyHasIt) {
    Studio studio;
    int remembered_wrongly = 0;
    int lit_by_the_unknown = 0;
    for (int seed = 0; seed < seed_count(10); ++seed) {
        Random random(seed);
        const auto world = world_on(random_map(random, {29, 27}), seed % 3 == 0 ? "07:00" : "23:00");
        const Tile home = world->place_of(settlers_of(*world)[0]);
        survey(*world, first_side, home, 10);
        face(*world, settlers_of(*world)[0], Direction(seed % 8));
        for (int edit = 0; edit < 30; ++edit) {
            const Tile at = home + Tile{random.between(-11, 11), random.between(-11, 11)};
            if (at != home && !clear(*world, at)) place(*world, at, edit % 3 == 0 ? "brazier" : "wall");
        }
        const Camera camera =
            camera_on(*world, home, Projection::top_down, seed % 2 == 0 ? 16 : 19, {600, 560});
        const Image picture = picture_of(studio, *world, camera, {.style = Style::blank});
        for (const Tile tile : world->board.tiles()) {
            const TileReport report = describe({*world}, tile);
            ASSERT_EQ(level_of(picture[centre_pixel(*world, camera, tile)].rgb), report.light.value_or(0))
                << tile << ", seed " << seed;
            if (world->level.opacity()[tile]) continue;
            if (report.known == Knowledge::visible) {
                ASSERT_EQ(report.light, world->level.light_on(tile).level());
            }
            remembered_wrongly +=
                report.known == Knowledge::remembered && report.light != world->level.light_on(tile).level();
            lit_by_the_unknown += report.lit_by == "an unseen light";
        }
    }
    EXPECT_GT(remembered_wrongly, 100);
    EXPECT_GT(lit_by_the_unknown, 20);
}

TEST(KnownLight, AFireIsRememberedAsLastSeenAndOwnLampsAsTheyAre) {
    const auto world = world_on("B..........#.@\n..*.....#..#..\n...........#..\n", "23:00");
    ASSERT_TRUE(place(*world, {10, 1}, "lamp"));
    survey_all(*world);
    const auto light_of = [&](Tile tile) { return describe({*world}, tile).light; };
    const std::optional<int> firelit = light_of({3, 1});
    ASSERT_EQ(describe({*world}, {3, 1}).known, Knowledge::remembered);
    EXPECT_EQ(firelit, world->level.light_on({3, 1}).level());
    EXPECT_EQ(describe({*world}, {3, 1}).lit_by, "Brazier");
    EXPECT_EQ(band_of(*light_of({9, 1})), Band::lit);

    ASSERT_TRUE(clear(*world, {2, 1}));
    set_switch(*world, machine_at(*world, {10, 1}), false, first_side);
    settle(*world);
    EXPECT_EQ(light_of({3, 1}), firelit);
    EXPECT_EQ(band_of(*light_of({9, 1})), Band::dark);
    survey_all(*world);
    EXPECT_EQ(band_of(*light_of({3, 1})), Band::dark);
}

} // namespace
} // namespace colony
