#include "colony/app/game/game.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/campaign/own_campaign.hpp"
#include "colony/files/campaign/progress_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/ui/map/orders.hpp"

namespace colony {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A player at the title screen. A Game that is dropped without being closed stands for a crash.
class Evening : public OwnCampaign {
protected:
    std::unique_ptr<Game> start(const fs::path& folder = {}) {
        const WorldArguments arguments{
            .founding = {.peaceful = true}, .size = Size{48, 48}, .campaign_folder = folder};
        auto game =
            std::make_unique<Game>(begin_playthrough(arguments), arguments,
                                   ViewArguments{.start = {.menu = Menu::title}}, art, Size{400, 300}, 1);
        game->start_interactive();
        return game;
    }

    /// Gives a solution's commands as the player, from the briefing until `enough` or the end.
    void play(Game& game, const Solution& solution, const std::function<bool()>& enough = {}) {
        ASSERT_EQ(game.state.menu, Menu::briefing);
        game.act(Action::play);
        SolutionPlayer player(solution);
        game.state.settings.hints = false;
        while (!player.is_over(game.world()) && !(enough && enough())) {
            while (const std::optional<Command> command = player.next(game.world()))
                game.carry_out({.commands = {*command}});
            game.act(Action::step);
            game.advance(0);
        }
    }

    void win(Game& game, std::size_t chapter, std::size_t solution = 0) {
        play(game, built_in->chapters[chapter].plan.solutions[solution]);
        ASSERT_EQ(game.world().player().outcome, Outcome::won);
        ASSERT_EQ(game.state.menu, Menu::ending);
    }

    TemporaryUserFolder data{"XDG_DATA_HOME"};
    Art art = standard_art();
    std::shared_ptr<const Campaign> built_in = load_campaign({}, art.sprites);
};

TEST_F(Evening, TheTitlesFirstChoiceLeadsANewPlayerToTheFirstBriefing) {
    const auto game = start();
    game->act(Action::play);
    EXPECT_EQ(game->state.menu, Menu::briefing);
    EXPECT_EQ(game->world().mission->name, "ashes");
}

TEST_F(Evening, AWinIsOnDiskBeforeAnyKeyIsPressedAndOpensTheNextMission) {
    {
        const auto game = start();
        game->act(Action::play);
        win(*game, 0);
    }
    EXPECT_THAT(list_saves(), IsEmpty());
    const auto game = start();
    game->act(Action::play);
    const CampaignView& view = game->state.campaign;
    ASSERT_EQ(game->state.menu, Menu::campaign);
    EXPECT_THAT(view.missions[0].medals, ElementsAre(Medal::unseen, Medal::harmless));
    EXPECT_TRUE(view.chosen == 1 && view.missions[1].is_open && !view.missions[2].is_open);
    EXPECT_EQ(view.stars, 3);
}

TEST_F(Evening, ACrashCostsNoMoreThanTheWayFromTheLastCheckpoint) {
    std::uint64_t at_checkpoint = 0;
    {
        const auto game = start();
        game->act(Action::play);
        play(*game, built_in->chapters[0].plan.solutions[0],
             [&] { return game->world().mission->checkpoint.has_value(); });
        at_checkpoint = hash_of(game->world());
        game->act(Action::step);
    }
    for (const bool by_missions : {false, true}) {
        const auto game = start();
        if (by_missions) game->act(Action::play);
        game->act(Action::play_on);
        EXPECT_EQ(hash_of(game->world()), at_checkpoint);
    }
}

TEST_F(Evening, AFailureIsOneKeyFromTheCheckpointEvenWithNowhereToSave) {
    write(data / "gloam", "a file, where the folder should be");
    const auto game = start();
    game->act(Action::play);
    play(*game, built_in->chapters[0].plan.solutions[0],
         [&] { return game->world().mission->checkpoint.has_value(); });
    const Tick checkpoint = game->world().clock.now;
    game->act(Action::step);
    game->playthrough().world().entities.get<Creature>(game->world().control().settler).health = 0;
    game->act(Action::step);
    game->advance(0);
    ASSERT_EQ(game->state.menu, Menu::ending);
    game->act(Action::play);
    EXPECT_EQ(game->state.menu, Menu::none);
    EXPECT_EQ(game->world().clock.now, checkpoint);
    EXPECT_EQ(game->world().player().outcome, Outcome::running);
}

TEST_F(Evening, AClickOnHayCarriesAFriendInAndLeavesAnEnemyThere) {
    for (const std::size_t way : {0, 1}) {
        Playthrough game(begin_mission(built_in->chapters[1].plan));
        game.follow(built_in->chapters[1].plan.solutions[way]);
        const World& world = game.world();
        const EntityId hero = world.control().settler;
        while (game.is_solving() && !world.entities.get<Settler>(hero).burden) game.step();
        for (const Tile tile : world.board.tiles()) {
            if (world.rules_at(tile).piece == Piece::hiding_place)
                EXPECT_EQ(obvious_task({world}, tile, std::array{hero}),
                          way == 0 ? Task::move : Task::put_down);
        }
    }
}

TEST_F(Evening, ALessonPausesTheGameUntilThePlayerMovesAgain) {
    const auto game = start();
    game->act(Action::play);
    game->act(Action::play);
    for (int frame = 0; frame < 200; ++frame) {
        game->orders.steer(Direction::east);
        game->advance(0.05);
    }
    EXPECT_TRUE(game->state.paused);
    EXPECT_EQ(game->world().mission->checkpoint, game->world().clock.now);
    game->orders.steer(std::nullopt);
    game->orders.steer(Direction::south);
    EXPECT_FALSE(game->state.paused);
}

TEST_F(Evening, SkillsGearAndSurvivorsCarryOver) {
    const auto game = start();
    game->act(Action::play);
    win(*game, 0);
    game->act(Action::play);
    game->act(Action::play);
    win(*game, 1, 1);
    game->act(Action::play);
    const int stars = game->state.campaign.stars;
    game->carry_out({.upgrade = 0});
    game->carry_out({.upgrade = 5});
    EXPECT_EQ(game->state.campaign.stars, stars - 2) << "the second costs too much";
    game->state.campaign.chosen = 3;
    game->act(Action::play);
    const World& world = game->world();
    const EntityId hero = world.entities.owners<Settler>().front();
    EXPECT_EQ(skill_of(world, hero, Skill::sneaking), 2);
    EXPECT_TRUE(world.entities.get<Settler>(hero).wears(item_named("soft_boots")));
    EXPECT_EQ(count_settlers(world, first_side),
              count_settlers(*begin_mission(built_in->chapters[3].plan), first_side) + 1);
}

TEST_F(Evening, TheLastWinLeadsToTheEndingAndAWorseOneTakesNothingAway) {
    const auto game = start("own");
    game->act(Action::play);
    play(*game, own()->chapters[0].plan.solutions[0]);
    game->act(Action::play);
    EXPECT_EQ(game->state.menu, Menu::finale);
    const CampaignProgress first = load_progress(progress_file("my_campaign"));
    ASSERT_EQ(first.wins.size(), 1U);

    game->act(Action::play);
    game->act(Action::play);
    game->playthrough().world().mission->was_seen = true;
    Solution slower = own()->chapters[0].plan.solutions[0];
    slower.moves[0].wait_ticks = 100;
    play(*game, slower);
    EXPECT_EQ(game->world().player().outcome, Outcome::won);
    EXPECT_TRUE(load_progress(progress_file("my_campaign")) == first);
}

TEST_F(Evening, ADamagedFileOfProgressIsReportedAndLeftAsItIs) {
    const fs::path file = progress_file("long_dusk");
    fs::create_directories(file.parent_path());
    write(file, "format = 1\nwon = 3\n");
    const auto game = start();
    game->act(Action::play);
    win(*game, 0);
    game->act(Action::play);
    EXPECT_THAT(game->state.campaign.fault, HasSubstr(file.string() + ":2: "));
    EXPECT_TRUE(game->state.campaign.missions[1].is_open);
    EXPECT_EQ(contents_of(file), "format = 1\nwon = 3\n");
}

TEST(ProgressFile, FormatOneReadsAndSurvivesBeingWritten) {
    const CampaignProgress progress = load_progress(GLOAM_FIXTURES "/progress-v1.toml");
    const CampaignProgress expected{{{"ashes", 61, {Medal::unseen}, {"Wren"}},
                                     {"removed", 5, {}, {"Wren", "Zo\u00eb \"Z\" O'Hara"}, {"sling"}}},
                                    {"light_step"}};
    EXPECT_TRUE(progress == expected);
    EXPECT_TRUE(parse_progress(compose_progress(progress), "again") == expected);
}

} // namespace
} // namespace colony
