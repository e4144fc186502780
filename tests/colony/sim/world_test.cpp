#include <climits>
#include <set>

#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/worlds.hpp"
#include "gloam/core/hash.hpp"

namespace colony {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::ThrowsMessage;

class LeftAlone : public testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(On, LeftAlone, testing::ValuesIn(terrain_names),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(LeftAlone, NineteenColoniesInTwentyLiveThreeDaysAfterAHardFirstNight) {
    const auto terrain = Terrain(std::ranges::find(terrain_names, GetParam()) - terrain_names.begin());
    const int seeds = std::getenv("GLOAM_LONG_TESTS") ? 200 : 20;
    std::vector<int> failed;
    for (int seed = 1; seed <= seeds; ++seed) {
        const auto world = generated({.terrain = terrain, .seed = std::uint64_t(seed)});
        const Ledger& ledger = world->player().power.ledger;
        run(*world, ticks_per_day);
        // Shedding keeps a little in store, so that the lowest figure alone would not show a night run dry.
        const bool hard_night = ledger.lowest > 0 && ledger.lowest * 100 < ledger.capacity * 30 &&
                                world->bus.counts<PowerShed>().posted == 0;
        run(*world, 2 * ticks_per_day);
        if (!hard_night || settlers_of(*world).size() != 6) failed.push_back(seed);
        ASSERT_TRUE(is_sound(*world)) << "seed " << seed;
    }
    EXPECT_LE(std::ssize(failed), seeds / 20) << "seeds " << testing::PrintToString(failed);
}

TEST(Determinism, ASeedGivesOneHashWhateverElseRunsBesideIt) {
    constexpr int ticks = 2000;
    std::set<std::uint64_t> hashes;
    for (int seed = 1; seed <= seed_count(4); ++seed) {
        const TerrainRecipe recipe{Terrain(seed % 4), {64, 48}, std::uint64_t(seed)};
        const auto alone = generated(recipe);
        hashes.insert(hash_of(*alone));
        run(*alone, ticks);
        hashes.insert(hash_of(*alone));

        const auto again = generated(recipe);
        const auto other =
            generated({.size = {40, 56}, .seed = recipe.seed + 1}, {.start = o_clock("03:00")});
        Timings timings;
        for (int i = 0; i < ticks; ++i) {
            tick(*other);
            tick(*again, &timings);
        }
        EXPECT_EQ(hash_of(*again), hash_of(*alone)) << "seed " << seed;
    }
    EXPECT_THAT(hashes, SizeIs(2 * seed_count(4)));
}

TEST(Commands, LeaveEveryCacheEqualToAFreshOne) {
    for (int seed = 1; seed <= seed_count(8); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const auto world = generated({Terrain(seed % 4), {40, 36}, std::uint64_t(seed)},
                                     {.start = TimeOfDay{random.below(ticks_per_day)}, .settlers = 12});
        int refused = 0;
        constexpr int commands = 300;
        for (int i = 0; i < commands; ++i) {
            const Command command = random_edit(*world, random);
            const std::uint64_t before = hash_of(*world);
            const Refusal expected = check(*world, first_side, command);
            ASSERT_EQ(execute(*world, first_side, command), expected);
            if (expected) ASSERT_EQ(hash_of(*world), before) << *expected;
            refused += expected ? 1 : 0;
            ASSERT_TRUE(is_sound(*world)) << "after command " << i;
            run(*world, random.below(30));
            ASSERT_TRUE(is_sound(*world));
        }
        EXPECT_GT(std::min(refused, commands - refused), commands / 10);
    }
}

TEST(Commands, SayWhyTheyAreRefused) {
    const auto world = staged("@#~.");
    const std::pair<Command, const char*> cases[] = {
        {PlaceObject{{0, 0}, kind("wall")}, "in the way"},
        {PlaceObject{{1, 0}, kind("lamp")}, "there already"},
        {PlaceObject{{2, 0}, kind("lamp")}, "ground"},
        {PlaceObject{{3, 0}, kind("water")}, "not an object"},
        {PlaceObject{{3, 0}, KindId{255}}, "not an object"},
        {PlaceObject{{4, 0}, kind("lamp")}, "off the map"},
        {RemoveObject{{INT_MIN, INT_MAX}}, "off the map"},
        {RemoveObject{{3, 0}}, "Nothing"},
        {MovePriority{kind("wall"), 1}, "no power"},
        {MovePriority{kind("pod"), -1}, "higher"},
        {MovePriority{kind("lamp"), INT_MAX}, "lower"},
    };
    for (const auto& [command, why] : cases)
        EXPECT_THAT(execute(*world, first_side, command).value_or("done"), HasSubstr(why));
    EXPECT_THAT(execute(*generated({.size = {32, 32}}), first_side, RemoveObject{{0, 0}}).value_or("done"),
                HasSubstr("edge"));
}

std::vector<Tile> places_of_settlers(const World& world) {
    std::vector<Tile> places;
    for (const EntityId id : settlers_of(world)) places.push_back(world.place_of(id));
    return places;
}

TEST(Founding, LandsAWholeCampWithFoodAndWaterInReach) {
    for (int seed = 1; seed <= seed_count(12); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto world =
            generated({Terrain(seed % 4), {64, 64}, std::uint64_t(seed)}, {.start = o_clock("22:00")});
        ASSERT_TRUE(is_sound(*world));
        EXPECT_THAT(tiles_with(*world, "pod"), ElementsAre(world->player().home));
        for (const CampPiece& piece : world->content->camp.pieces) {
            EXPECT_THAT(
                tiles_with(*world, world->kinds()[piece.kind].name),
                SizeIs(std::ranges::count(world->content->camp.pieces, piece.kind, &CampPiece::kind)));
        }
        EXPECT_NE(world->level.lamps.at(tiles_with(*world, "lamp").at(0)), Rgb{});
        EXPECT_THAT(settlers_of(*world), SizeIs(6));
        for (const Tile at : places_of_settlers(*world))
            EXPECT_TRUE(world->player().flow_to(Need::food).at(at) &&
                        world->player().flow_to(Need::water).at(at))
                << at;
    }
}

TEST(Founding, KeepsToThePodAndSettlersThatAMapMarks) {
    const auto world = found(land_of("@.........\n..........\n........P.\n.@........\n"));
    EXPECT_THAT(tiles_with(*world, "pod"), ElementsAre(Tile{8, 2}));
    EXPECT_EQ(world->player().home, (Tile{8, 2}));
    EXPECT_THAT(places_of_settlers(*world), ElementsAre(Tile{0, 0}, Tile{1, 3}));
    EXPECT_THAT(tiles_with(*world, "purifier"), SizeIs(1));
    EXPECT_TRUE(is_sound(*world));
}

TEST(Founding, KeepsTheRaidersThatACampIsPitchedOn) {
    std::string rows;
    for (int y = 0; y < 12; ++y) rows += "rrrrrrrrrrrr\n";
    const auto world = new_world(standard_content(), land_of(rows), {});
    EXPECT_THAT(tiles_with(*world, "pod"), SizeIs(1));
    EXPECT_THAT(world->entities.all<Raider>(), SizeIs(144));
    EXPECT_TRUE(is_sound(*world));
}

TEST(Founding, AddsNothingToAnEmptyWorld) {
    const Landscape land = land_of("P..*.\n..@..\n");
    const auto world = found(land, {.settlers = 5, .empty = true});
    EXPECT_EQ(world->board.objects, land.board.objects);
    EXPECT_THAT(places_of_settlers(*world), ElementsAre(Tile{2, 1}));
    EXPECT_THAT(world->entities.all<Machine>(), SizeIs(2));

    const auto bare = generated({}, {.empty = true});
    EXPECT_THAT(bare->entities.all<Place>(), SizeIs(0));
    EXPECT_EQ(bare->player().map.fog.known(), BitGrid(bare->board.size()));
}

TEST(Founding, ChoosesTheLargestOpenArea) {
    // The smaller area is the roomier, comes first and holds the middle of the map.
    const auto world =
        found(land_of("##########.......#.......\n"
                      "##########.......#.......\n"
                      "##########.......#..#.#..\n"
                      "##########.......#.......\n"
                      "##########.......#..#.#..\n"
                      "##################.......\n"
                      ".........................\n"));
    const std::vector<Tile> small_area =
        reachable_from(world->level.passage(), {12, 2}, world->board.tiles());
    EXPECT_THAT(small_area, SizeIs(35));
    for (const Place& place : world->entities.all<Place>())
        EXPECT_EQ(std::ranges::count(small_area, place.at), 0);
    EXPECT_THAT(settlers_of(*world), SizeIs(6));
}

TEST(Founding, RefusesAColonyThatDoesNotFit) {
    const auto founding_on = [](std::string map, int settlers) {
        return [map = std::move(map), settlers] { found(land_of(map), {.settlers = settlers}); };
    };
    EXPECT_THAT(founding_on("#~\nT#\n", 6), ThrowsMessage<Error>(HasSubstr("no open ground")));
    EXPECT_THAT(founding_on(".", 6), ThrowsMessage<Error>(HasSubstr("too little open ground")));
    EXPECT_THAT(founding_on(field({8, 8}), 100), ThrowsMessage<Error>(HasSubstr("too little open ground")));
    EXPECT_THAT(founding_on(".", max_creatures + 1), ThrowsMessage<Error>(HasSubstr("200000")));
}

TEST(Founding, GivesASoundWorldOrARefusalOnAnyTinyMap) {
    constexpr std::string_view symbols = "................#~=T\"+*P@";
    int founded = 0;
    const int maps = seed_count(150);
    for (int seed = 1; seed <= maps; ++seed) {
        Random random(seed);
        std::string map = field(random_size(random, 10));
        for (char& symbol : map) {
            if (symbol == '.') symbol = symbols[random.below(int(symbols.size()))];
        }
        SCOPED_TRACE(map);
        std::unique_ptr<World> world;
        try {
            world = found(land_of(map), {.seed = std::uint64_t(seed), .empty = random.one_in(4)});
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), HasSubstr("open ground"));
            continue;
        }
        ++founded;
        EXPECT_GE(std::ssize(settlers_of(*world)), std::ranges::count(map, '@'));
        ASSERT_TRUE(is_sound(*world));
        run(*world, 2 * ticks_per_hour);
        ASSERT_TRUE(is_sound(*world));
    }
    EXPECT_GT(founded, maps / 2);
}

TEST(Founding, FitsTheSmallestGeneratedLand) {
    for (int seed = 1; seed <= seed_count(20); ++seed) {
        const auto world =
            generated({Terrain(seed % 4), {min_generated_side, min_generated_side}, std::uint64_t(seed)});
        EXPECT_THAT(settlers_of(*world), SizeIs(6)) << "seed " << seed;
        EXPECT_TRUE(is_sound(*world)) << "seed " << seed;
    }
}

TEST(Founding, GivesALargeColonyTheCampsThatItNeeds) {
    constexpr int settlers = 500;
    const int side = map_side_for(settlers, *standard_content());
    const auto world = generated({.size = {side, side}}, {.settlers = settlers});
    const int camps = settlers / world->content->camp.settlers_per_camp;
    EXPECT_GE(std::ssize(tiles_with(*world, "pod")), camps * 3 / 4);
    for (const char* machine : {"purifier", "replicator"})
        EXPECT_EQ(tiles_with(*world, machine).size(), tiles_with(*world, "pod").size()) << machine;
    run(*world, ticks_per_day);
    EXPECT_THAT(settlers_of(*world), SizeIs(settlers));
    EXPECT_EQ(world->bus.counts<PowerShed>().posted, 0);
    EXPECT_TRUE(is_sound(*world));
}

TEST(Journal, RecordsManyEventsAsItWouldEachInTurn) {
    for (int seed = 0; seed < seed_count(20); ++seed) {
        Random random(seed);
        const Rect area = Rect::of({random.between(1, 2500), random.between(1, 150)});
        Journal one_by_one, together;
        for (std::int64_t now = 0; now < 1000; now += random.below(200)) {
            std::vector<Event> news(random.below(500));
            for (Event& event : news) {
                event = {Tick{now}, random.one_in(9) ? EventKind::enemy_killed : EventKind::enemy_sighted,
                         random.tile_in(area), random.below(2)};
                one_by_one.record(event);
            }
            together.record_all(news);
            Hasher expected, found;
            expected.add(one_by_one);
            found.add(together);
            ASSERT_EQ(found.result(), expected.result()) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace colony
