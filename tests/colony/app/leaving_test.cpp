#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/game/live_files.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/files/saves/save_file.hpp"

namespace colony {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Every way out of a game, and the saves that each leaves.
class Leaving : public CommandTest {
protected:
    std::unique_ptr<Game> start(const WorldArguments& arguments, Menu menu = Menu::none) {
        auto game = std::make_unique<Game>(begin_playthrough(arguments), arguments,
                                           ViewArguments{.start = {.menu = menu}}, art, Size{400, 300}, 1);
        game->start_interactive();
        return game;
    }

    /// Returns the hash that it reaches.
    static std::uint64_t play(Game& game, int ticks = 5) {
        for (int i = 0; i < ticks; ++i) game.act(Action::step);
        return hash_of(game.world());
    }

    static std::vector<std::uint64_t> saved_hashes(std::string_view prefix = "") {
        std::vector<std::uint64_t> hashes;
        for (const SaveListing& save : list_saves()) {
            if (save.file.filename().string().starts_with(prefix))
                hashes.push_back(hash_of(*load_world(save.file)));
        }
        return hashes;
    }

    TemporaryUserFolder data{"XDG_DATA_HOME"};
    Art art = standard_art();
    WorldArguments seven{.founding = {.seed = 7, .peaceful = true}, .size = Size{48, 48}};
};

TEST_F(Leaving, EveryWayOutSavesTheGame) {
    std::string meadow;
    for (int row = 0; row < 24; ++row) meadow += std::string(24, '.') + '\n';
    write("map.txt", meadow);
    output_of("sim --size 48x48 --peaceful --save other.gloam");
    using Way = std::function<void(Game&, LiveFiles&)>;
    const std::pair<const char*, Way> ways[] = {
        {"quitting", [](Game& game, LiveFiles&) { game.saves.close(); }},
        {"the load key", [](Game& game, LiveFiles&) { game.act(Action::load); }},
        {"the load menu",
         [](Game& game, LiveFiles&) { game.act(Action::load_menu), game.carry_out({.load = 0}); }},
        {"a new game", [](Game& game, LiveFiles&) { game.act(Action::new_game), game.act(Action::begin); }},
        {"a dropped map", [](Game&, LiveFiles& files) { files.open("map.txt"); }},
        {"a dropped save", [](Game&, LiveFiles& files) { files.open("other.gloam"); }}};
    int ticks = 0;
    for (const auto& [name, leave] : ways) {
        const auto game = start(seven);
        LiveFiles files(*game, art, seven, {});
        game->act(Action::save);
        const std::uint64_t played = play(*game, ++ticks);
        ASSERT_THAT(saved_hashes(), Not(Contains(played)));
        leave(*game, files);
        EXPECT_THAT(saved_hashes(), Contains(played)) << name;
    }
}

TEST_F(Leaving, ContinueTakesUpWhereThePlayerQuit) {
    const auto first = start(seven);
    const std::uint64_t played = play(*first);
    first->saves.close();
    const auto second = start(seven, Menu::title);
    second->act(Action::play_on);
    EXPECT_EQ(hash_of(second->world()), played);
    second->saves.close();
    EXPECT_EQ(list_saves().size(), 1U) << "a game that has not changed was saved again";
}

TEST(SaveTitles, SayWhyAndOfWhichGameUnlessThePlayerNamedTheFile) {
    EXPECT_EQ(title_of_save("saves/left-7-3fa2b001-12.gloam"), "Left off: seed 7, game 3fa2");
    EXPECT_EQ(title_of_save("quick-7-3fa2b001.gloam"), "Quick save: seed 7, game 3fa2");
    for (const std::string name : {"quick-7", "mine-7-3fa2b001", "before the raid"})
        EXPECT_EQ(title_of_save(name + ".gloam"), name);
}

TEST_F(Leaving, GamesOnOneSeedKeepTheirOwnSavesAndLoadOnlyThose) {
    const auto one = start(seven), other = start(seven);
    const std::uint64_t first = play(*one);
    one->act(Action::save);
    const std::uint64_t second = play(*other, 9);
    other->act(Action::load);
    EXPECT_EQ(hash_of(other->world()), second);
    EXPECT_THAT(other->state.notice, HasSubstr("no save yet"));
    other->act(Action::save);
    for (Game* game : {one.get(), other.get()}) game->saves.finish();
    EXPECT_THAT(saved_hashes("quick"), testing::UnorderedElementsAre(first, second));

    for (int again = 0; again < 2; ++again) {
        play(*one);
        one->act(Action::load);
        EXPECT_EQ(hash_of(one->world()), first);
    }
    one->act(Action::save);
    one->saves.finish();
    EXPECT_EQ(saved_hashes("quick").size(), 2U) << "a loaded game lost its identity";
}

TEST_F(Leaving, ASaveIsWrittenWhileTheGameGoesOnAndSaysWhenItIsSafe) {
    const auto game = start(seven);
    const std::uint64_t asked_at = play(*game);
    game->act(Action::save);
    EXPECT_THAT(game->state.notice, Not(HasSubstr("Saved")));
    const std::uint64_t later = play(*game);
    while (game->state.notice.empty()) game->advance(0);
    EXPECT_THAT(game->state.notice, HasSubstr("Saved"));
    EXPECT_THAT(saved_hashes(), testing::ElementsAre(asked_at));
    game->saves.close();
    EXPECT_THAT(saved_hashes(), testing::UnorderedElementsAre(asked_at, later));
}

TEST_F(Leaving, ASaveThatFailsInTheBackgroundSaysSoAndLeavesTheGameUnsaved) {
    const auto game = start(seven);
    const fs::path file = game->playthrough().save(SaveSlot::quick);
    fs::remove(file);
    fs::create_directories(file / "in the way");
    play(*game);
    game->act(Action::save);
    while (game->state.notice.empty()) game->advance(0);
    EXPECT_THAT(game->state.notice, HasSubstr(file.filename().string()));
    EXPECT_TRUE(game->playthrough().has_unsaved_progress());
}

TEST_F(Leaving, GoingBackToTheLastSaveKeepsTheViewAndTheSelection) {
    const auto game = start(seven);
    game->act(Action::save);
    game->act(Action::next_settler);
    const std::vector<EntityId> selection = game->state.view.selection;
    const glm::vec2 centre = game->state.camera.centre += glm::vec2(6, 4);
    game->act(Action::load);
    EXPECT_EQ(game->state.camera.centre, centre);
    EXPECT_EQ(game->state.view.selection, selection);
    EXPECT_EQ(selection.size(), 1U);
}

TEST_F(Leaving, AutosavesRotateButSpareTheOneThatWasLoaded) {
    const auto game = start(seven);
    std::vector<std::uint64_t> dawns;
    for (int day = 0; day < 5; ++day) {
        dawns.push_back(play(*game));
        game->playthrough().save(SaveSlot::dawn);
    }
    EXPECT_THAT(saved_hashes("dawn"), testing::UnorderedElementsAre(dawns[2], dawns[3], dawns[4]));

    const std::uint64_t left = play(*game);
    const auto resumed = start({.load = game->playthrough().save(SaveSlot::left)});
    for (int tries = 1; tries <= 6; ++tries) {
        play(*resumed, tries);
        resumed->act(Action::load);
        ASSERT_EQ(hash_of(resumed->world()), left) << resumed->state.notice;
    }
    EXPECT_EQ(saved_hashes("left").size(), autosaves_kept + 1);
    EXPECT_EQ(saved_hashes("dawn").size(), autosaves_kept);
}

TEST_F(Leaving, AMapThatIsOnlyEditedStaysOneGame) {
    write("map.txt", "...\n.@.\n");
    const WorldArguments arguments{.founding = {.empty = true}, .map = "map.txt"};
    const auto game = start(arguments);
    LiveFiles files(*game, art, arguments, {});
    const auto edit = [&](std::size_t width) {
        const std::uint64_t played = play(*game);
        write("map.txt", std::string(width, '.') + "@\n");
        for (int polls = 0; polls < 2; ++polls) files.poll();
        return played;
    };
    game->carry_out({.commands = {RevealMap{}}});
    const std::uint64_t with_orders = edit(1);
    for (std::size_t width = 2; width < 8; ++width) edit(width);
    EXPECT_EQ(game->worlds_opened(), 7);
    EXPECT_THAT(saved_hashes(), testing::AllOf(testing::SizeIs(autosaves_kept + 1), Contains(with_orders)));
}

TEST_F(Leaving, AGameThatCannotBeSavedGoesOnUntilThePlayerInsists) {
    const auto game = start(seven);
    const std::uint64_t played = play(*game);
    write(data / "gloam", "in the way");
    game->act(Action::new_game);
    game->act(Action::begin);
    EXPECT_EQ(hash_of(game->world()), played);
    EXPECT_THAT(game->state.notice, HasSubstr("not saved"));
    EXPECT_THROW(game->saves.close(), Error);
    game->act(Action::begin);
    EXPECT_EQ(game->worlds_opened(), 1);
}

TEST_F(Leaving, ARecordingIsOfTheGameThatWasPlayedFromTheTitleScreen) {
    seven.record = "game";
    write("game", "an older recording");
    start(seven, Menu::title)->saves.close();
    EXPECT_EQ(contents_of("game"), "an older recording");
    EXPECT_THAT(list_saves(), IsEmpty());

    const auto game = start(seven, Menu::title);
    game->act(Action::new_game);
    game->act(Action::begin);
    const std::uint64_t played = play(*game);
    game->saves.close();
    Playthrough replayed = Playthrough::replaying("game");
    while (!replayed.replay()->over()) replayed.step();
    EXPECT_EQ(hash_of(replayed.world()), played);
}

} // namespace
} // namespace colony
