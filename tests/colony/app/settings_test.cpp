#include "colony/app/command_test.hpp"
#include "colony/app/input/key_names.hpp"
#include "colony/app/input/keymap.hpp"
#include "colony/app/settings/settings_file.hpp"
#include "colony/app/settings/settings_keeper.hpp"
#include "colony/app/user_folders.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

int key_code(std::string_view name) {
    return key_named(name).value();
}

std::string keys_of(const Keymap& keymap, Action action) {
    return keymap.labels().all[std::size_t(action)];
}

TEST(SettingsFile, FormatOneReadsAndIsWrittenBackAlike) {
    const std::string text = contents_of(GLOAM_FIXTURES "/settings-v1.toml");
    const Settings expected{
        125,   true,
        false, Effects::off,
        true,  true,
        false, {{Action::pause, {'P', key_code("Num0")}}, {Action::step, {}}, {Action::save, {'\\'}}}};
    EXPECT_TRUE(parse_settings(text, "fixture") == expected);
    EXPECT_EQ(compose_settings(expected), text);
    EXPECT_EQ(compose_settings({}), "format = 1\n");
}

TEST(SettingsFile, NeedsNoKeyAndMindsNeitherCaseNorLineEndsNorABom) {
    EXPECT_TRUE(parse_settings("", "empty") == Settings{});
    const Settings typed =
        parse_settings("\xEF\xBB\xBFVSync = False\r\n[Keys]\r\nPause = 'pAGEup'\r\n", "typed");
    EXPECT_EQ(compose_settings(typed), "format = 1\nvsync = false\n\n[keys]\npause = \"PageUp\"\n");
}

TEST(SettingsFile, VolumesAreKeptAndMustBePercentages) {
    const std::string text =
        "format = 1\nvolume = 80\neffects_volume = 5\nambience_volume = 50\nmusic_volume = 0\n";
    EXPECT_EQ(parse_settings(text, "typed").ambience_volume, 50);
    EXPECT_EQ(compose_settings(parse_settings(text, "typed")), text);
    EXPECT_THROW((void)parse_settings("volume = 101", "typed"), Error);
}

TEST(SettingsFile, FaultsNameTheFileTheLineAndTheCause) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"\nvsync = 1", "true or false"},
             {"\nvsnyc = true", "unknown key vsnyc"},
             {"\nscale_percent = 1.5", "from 50 to 400"},
             {"\nformat = 2\nnovelty = 1", "newer"},
             {"\nvsync = ", ""},
             {"[keys]\npause = 'Shift'", "must name a key"},
             {"[keys]\ndance = 'D'", "unknown key keys.dance"},
             {"keys.pause = 'K'\nkeys.save = 'k'", "cannot share K with keys.pause"}}) {
        const std::string& bad = text;
        EXPECT_THAT([&] { (void)parse_settings(bad, "bad.toml"); },
                    ThrowsMessage<Error>(AllOf(HasSubstr("bad.toml:2: "), HasSubstr(cause))))
            << text;
    }
}

TEST(Keymap, EveryActionHasANameAndAKeyAndTakesAnother) {
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto action = Action(i);
        ASSERT_EQ(std::ranges::count(action_names(), action, &ActionName::action), 1) << i;
        Keymap keymap;
        // These are for a device with no keys, and a player may give them some.
        constexpr Action only_buttons[] = {Action::join,        Action::host,  Action::leave,
                                           Action::pause_menu,  Action::trace, Action::recording,
                                           Action::stored_files};
        EXPECT_EQ(keys_of(keymap, action).empty(), std::ranges::count(only_buttons, action) > 0);
        keymap.rebind(action, key_code("End"));
        const Settings reread = parse_settings(compose_settings({.keys = keymap.choices()}), "written");
        EXPECT_EQ(reread.keys.size(), 1U);
        EXPECT_EQ(Keymap(reread.keys).labels()[action], "End");
    }
}

TEST(Keymap, ATakenKeyIsExchangedUnlessItsOwnerHasAnother) {
    Keymap keymap;
    EXPECT_TRUE(keymap.rebind(Action::pause, 'G') == Action::style);
    EXPECT_EQ(keys_of(keymap, Action::style), "Space");
    EXPECT_TRUE(keymap.rebind(Action::pause, 'W') == Action::pan_north);
    EXPECT_EQ(keys_of(keymap, Action::pan_north), "Up");
    EXPECT_FALSE(keymap.action_for('G', KeyMode::any));
    EXPECT_FALSE(keymap.rebind(Action::pause, 'H'));
    EXPECT_TRUE(keymap.action_for('H', KeyMode::any) == Action::pause);
    EXPECT_TRUE(keymap.action_for('H', KeyMode::look) == Action::look_west);
    EXPECT_EQ(keys_of(Keymap({{Action::pause, {'W'}}}), Action::pan_north), "Up");
}

TEST(Keymap, AnyRunOfRebindingsSurvivesTheFileAndLeavesAWayBack) {
    Random random(1);
    Keymap keymap;
    for (int round = 0; round < 300; ++round) {
        keymap.rebind(Action(random.between(0, int(action_count) - 1)), random.between('A', 'Z'));
        const Keymap reread(parse_settings(compose_settings({.keys = keymap.choices()}), "written").keys);
        ASSERT_EQ(reread.labels().all, keymap.labels().all);
        ASSERT_FALSE(keymap.keys_of(Action::back).empty());
        for (const KeyMode mode : {KeyMode::any, KeyMode::look, KeyMode::menu, KeyMode::new_game})
            ASSERT_TRUE(keymap.action_for(keymap.keys_of(Action::back)[0], mode) == Action::back);
    }
}

class Keeper : public CommandTest {
protected:
    void put(std::string_view text) {
        fs::create_directories(file.parent_path());
        write(file, text);
    }

    SettingsKeeper started(const std::string& options = "") {
        SettingsKeeper keeper(read_command_line(split(options, ' '), errors)->view, errors);
        keeper.start(state = {});
        return keeper;
    }

    /// Whether ten seconds of such frames switch the effects off.
    bool drops_effects(SettingsKeeper keeper, double frame_ms) {
        for (double ms = 0; ms < 10'000; ms += frame_ms) keeper.note_frame(state, frame_ms);
        EXPECT_FALSE(keeper.follow(state));
        return state.settings.effects == Effects::off;
    }

    TemporaryUserFolder config{"XDG_CONFIG_HOME"};
    fs::path file = config / "gloam/settings.toml";
    std::ostringstream errors;
    UiState state;
};

TEST_F(Keeper, WritesOnlyWhenThePlayerChangesSomething) {
    SettingsKeeper keeper = started();
    EXPECT_FALSE(keeper.follow(state));
    EXPECT_FALSE(fs::exists(file.parent_path()));
    state.settings.hints = false;
    EXPECT_TRUE(keeper.follow(state));
    EXPECT_EQ(contents_of(file), "format = 1\nhints = false\n");
    EXPECT_EQ(errors.str(), "");
}

TEST_F(Keeper, OptionsWinAndAreNotWrittenBack) {
    put("scale_percent = 75\nfull_screen = true\n");
    SettingsKeeper keeper = started("--scale 2 --effects off --resolution 800x600");
    EXPECT_TRUE(state.settings == (Settings{.scale_percent = 200, .effects = Effects::off}));
    state.settings.vsync = false;
    keeper.follow(state);
    EXPECT_EQ(contents_of(file), "format = 1\nscale_percent = 75\nfull_screen = true\nvsync = false\n");
}

TEST_F(Keeper, ABadFileIsReportedAndNeverOverwritten) {
    const std::string bad = "hints = false\nvsync = maybe\n";
    for (const bool bad_from_the_start : {true, false}) {
        put(bad_from_the_start ? bad : "");
        errors.str("");
        SettingsKeeper keeper = started();
        EXPECT_TRUE(state.settings == Settings{});
        put(bad);
        state.settings.high_contrast = true;
        keeper.follow(state);
        EXPECT_TRUE(keeper.in_force().high_contrast);
        EXPECT_EQ(contents_of(file), bad);
        for (const std::string& report : {errors.str(), state.notice, state.settings_fault})
            EXPECT_THAT(report, HasSubstr(file.string() + ":2: "));
    }
}

TEST_F(Keeper, EffectsAreReadAsEveryReleaseWroteThemAndSurviveBeingWritten) {
    for (const auto& [value, effects] : {std::pair{"true", Effects::on},
                                         {"false", Effects::off},
                                         {"\"on\"", Effects::on},
                                         {"\"off\"", Effects::off},
                                         {"\"High\"", Effects::high}}) {
        const Settings read = parse_settings(std::string("effects = ") + value, "settings");
        EXPECT_EQ(read.effects, effects) << value;
        EXPECT_EQ(parse_settings(compose_settings(read), "settings").effects, effects) << value;
    }
    put("effects = \"ultra\"");
    started();
    EXPECT_THAT(errors.str(), HasSubstr("high"));
}

TEST_F(Keeper, SlowSoftwareFramesDropEffectsThatNobodyChose) {
    EXPECT_FALSE(drops_effects(started(), 25));
    EXPECT_FALSE(drops_effects(started("--effects on"), 50));
    EXPECT_TRUE(drops_effects(started(), 50));
    EXPECT_EQ(state.notice.rfind("Effects are off"), 0U);
    EXPECT_FALSE(fs::exists(file));
    put("effects = true");
    EXPECT_FALSE(drops_effects(started(), 50));
}

TEST_F(Keeper, RenderDoesNotReadTheFile) {
    output_of("render --empty --resolution 64x64 --out before.png");
    put("scale_percent = 300\nvsync = maybe");
    output_of("render --empty --resolution 64x64 --out after.png");
    EXPECT_EQ(contents_of("after.png"), contents_of("before.png"));
}

} // namespace
} // namespace colony
