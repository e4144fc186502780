// Games with a fort, and older ones without, through saves.

#include "colony/files/saved_games.hpp"
#include "colony/files/saves/world_json.hpp"
#include "colony/sim/autopilot/autopilot.hpp"

namespace colony {
namespace {

void play_a_tick(World& world, Tactics tactics) {
    for (const Command& command : autopilot(world, first_side, tactics))
        ASSERT_EQ(execute(world, first_side, command), Refusal{});
    tick(world);
}

TEST(FortSave, AGameLoadedInTheThickOfItGoesOnAsIfUnbroken) {
    for (const auto& [tactics, ticks, every] :
         {std::tuple(Tactics::rush, 1800, 60), std::tuple(Tactics::quiet, 18'000, 700)}) {
        const auto world = new_world(standard_content(), generate({}, standard_content()->kinds),
                                     {.difficulty = Difficulty::hard});
        for (int done = 0; done < ticks; done += every) {
            // This writes the world as a save does, and reads it back.
            const auto loaded = with_content(*world, world->content);
            for (int i = 0; i < every; ++i) {
                play_a_tick(*world, tactics);
                play_a_tick(*loaded, tactics);
            }
            ASSERT_EQ(hash_of(*loaded), hash_of(*world)) << "from tick " << done;
        }
        const Tally& tally = world->player().journal.tally;
        EXPECT_TRUE(tactics == Tactics::rush ? tally.alarms > 0 && !world->entities.all<Body>().empty()
                                             : tally.survivors > 0);
    }
}

TEST(FortSave, AFormat1GameKeepsItsGoalAndIsWon) {
    const auto world = load_world(fixtures / "save-v1.gloam");
    EXPECT_TRUE(world->forts.empty());
    while (world->player().outcome == Outcome::running && world->clock.day() < 14)
        play_a_tick(*world, Tactics::quiet);
    EXPECT_EQ(world->player().outcome, Outcome::won);
}

} // namespace
} // namespace colony
