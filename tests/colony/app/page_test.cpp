#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "colony/app/cli/link_options.hpp"
#include "colony/app/game/imports.hpp"
#include "colony/app/input/keymap.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/files/campaign/progress_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/write_file.hpp"

namespace colony {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

auto is_refused(const char* cause) {
    return ThrowsMessage<Error>(HasSubstr(cause));
}

TEST(Link, GivesTheWorldAndTheViewThatTheCommandLineWould) {
    const Invocation linked = read_link({"Seed=7", "terrain=slopes", "ticks=40", "reveal=", "paused=false",
                                         "yaw=-30", "utm_source=x", "fbclid=y"});
    const WorldArguments typed{.founding = {.seed = 7}, .terrain = Terrain::slopes, .ticks = 40};
    EXPECT_EQ(hash_of(*make_world(linked.world)), hash_of(*make_world(typed)));
    EXPECT_TRUE(linked.view.start.view.reveal);
    EXPECT_FALSE(linked.view.start.paused);
    EXPECT_EQ(linked.view.start.camera.yaw_degrees, -30);
    EXPECT_EQ(linked.view.start.menu, Menu::none);
    EXPECT_EQ(read_link({"utm_source=x"}).view.start.menu, Menu::title);
}

TEST(Link, NamesNoFileAndAsksForNoLongWait) {
    for (const char* name :
         {"record", "load", "map", "content", "campaign", "tileset", "help", "-record", ""})
        EXPECT_THAT([&] { (void)read_link({std::string(name) + "=x"}); }, is_refused("is not an option"))
            << name;
    EXPECT_THAT([] { (void)read_link({"mission=", "seed=1"}); }, is_refused("mission needs a value"));
    EXPECT_THAT([] { (void)read_link({"seed=1 --record=x"}); }, is_refused("--seed"));
    EXPECT_THAT([] { (void)read_link({"size=513x64"}); }, is_refused("512x512"));
    EXPECT_THAT([] { (void)read_link({"settlers=501", "sides=2"}); }, is_refused("1000 in all"));
    EXPECT_THAT([] { (void)read_link({"ticks=21601"}); }, is_refused("limited to 21600"));
    EXPECT_THAT([] { (void)read_link({"settlers=1000", "ticks=2001"}); }, is_refused("limited to 2000"));
    EXPECT_EQ(read_link({"settlers=1000", "ticks=2000", "size=512x512"}).world.ticks, 2000);
}

TEST(PageKeys, ReachAllThatADesktopsDoWithNoFunctionKey) {
    const Keymap desktop({}, false);
    const Keymap page({}, true);
    for (const Binding& binding : page.bindings()) {
        const std::string name = key_name(binding.key);
        EXPECT_FALSE(name.size() > 1 && name[0] == 'F') << name;
        EXPECT_EQ(page.action_for(binding.key, binding.mode), binding.action) << name;
    }
    for (const ActionName& name : action_names()) {
        if (name.action == Action::reload_shaders) continue;
        EXPECT_EQ(page.keys_of(name.action).empty(), desktop.keys_of(name.action).empty()) << name.id;
    }
    EXPECT_TRUE(page.choices().empty());
    EXPECT_EQ(Keymap({{Action::save, {*key_named("F8")}}}, true).keys_of(Action::save),
              page.keys_of(Action::save));
}

TEST(KeptRecording, ReplaysFromWhereItBeganAndGoesOnAfterACopy) {
    const TemporaryUserFolder folder("XDG_DATA_HOME");
    Playthrough game = begin_playthrough({.size = Size{48, 48}, .autopilot = true, .ticks = 30});
    EXPECT_THAT([&] { (void)game.recording_so_far(); }, is_refused("--record"));
    for (int copy = 0; copy < 2; ++copy) {
        for (int i = 0; i < 100; ++i) {
            game.keep_recording();
            game.step();
        }
        game.save(SaveSlot::quick);
        write_file(folder / "copy.gloam", game.recording_so_far());
        Playthrough replay = Playthrough::replaying(folder / "copy.gloam");
        EXPECT_EQ(replay.world().clock.now.number, 30);
        while (!replay.replay()->over()) replay.step();
        EXPECT_EQ(hash_of(replay.world()), hash_of(game.world()));
    }
    EXPECT_EQ(game.drop_recording(), std::nullopt);
}

class Import : public testing::Test {
protected:
    std::string import_text(const char* name, const std::string& text) {
        std::ofstream(folder / name) << text;
        return import_file(folder / name, settings);
    }

    TemporaryUserFolder folder{"XDG_DATA_HOME"};
    Settings settings;
};

TEST_F(Import, ASaveReplacesNoOtherAndIsNotKeptTwice) {
    std::vector<std::uint64_t> hashes;
    for (const std::uint64_t seed : {1, 2, 2}) {
        const auto world = make_world({.founding = {.seed = seed}, .size = Size{32, 32}});
        save_world(folder / "mine.GLOAM", *world);
        import_file(folder / "mine.GLOAM", settings);
        if (hashes.size() < 2) hashes.push_back(hash_of(*world));
    }
    std::vector<std::uint64_t> listed;
    for (const SaveListing& save : list_saves()) listed.push_back(hash_of(*load_world(save.file)));
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(hashes));
}

TEST_F(Import, ProgressOnlyAddsToWhatIsThere) {
    save_progress(progress_file("tale"), {{{"one", 50, {Medal::unseen}}, {"two", 9}}, {"boots"}});
    import_text("tale (1).toml",
                compose_progress({{{"one", 40, {Medal::harmless}, {"Ivo"}}, {"three", 7}}, {"sling"}}));
    const CampaignProgress progress = load_progress(progress_file("tale"));
    EXPECT_THAT(progress.wins, ElementsAre(Win{"one", 40, {Medal::unseen, Medal::harmless}, {"Ivo"}},
                                           Win{"two", 9}, Win{"three", 7}));
    EXPECT_THAT(progress.upgrades, ElementsAre("boots"));
}

TEST_F(Import, TakesSettingsAndNothingThatIsDamaged) {
    import_text("Settings (2).toml", "volume = 35\r\n");
    EXPECT_THAT([&] { import_text("settings.toml", "volume = 900"); }, is_refused("settings.toml:1"));
    EXPECT_THAT([&] { import_text("bad.gloam", "text"); }, is_refused("bad.gloam"));
    EXPECT_THAT([&] { import_text("content.toml", "[[tile]]"); }, is_refused("content.toml:1"));
    EXPECT_THAT([&] { import_text("map.txt", "..."); }, is_refused("only saves"));
    EXPECT_EQ(settings.volume, 35);
    EXPECT_TRUE(list_saves().empty());
    EXPECT_FALSE(exists(progress_file("content")));
}

} // namespace
} // namespace colony
