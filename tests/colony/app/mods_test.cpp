#include <nlohmann/json.hpp>

#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/game/live_files.hpp"
#include "colony/kinds.hpp"
#include "colony/wolves.hpp"

namespace colony {
namespace {

using testing::HasSubstr;

class Mods : public CommandTest {
protected:
    static void copy_wolves() {
        fs::copy(GLOAM_WOLVES, "mod.toml");
        fs::copy(GLOAM_ASSETS "/content/examples/wolves.png", "wolves.png");
    }
    static nlohmann::json summary_of(const std::string& options) {
        return nlohmann::json::parse(output_of("sim " + options));
    }
    static std::string refusal_of(const std::string& toml) {
        write("mod.toml", toml);
        const Reply reply = gloam("sim --content mod.toml");
        EXPECT_EQ(reply.status, 2) << toml;
        return reply.errors;
    }
};

TEST_F(Mods, TheirOwnSpritesAreDrawnAndTravelInTheSave) {
    copy_wolves();
    constexpr Rgba magenta{{255, 0, 255}};
    write("wolves.png", encode_png(Image({128, 48}, magenta)));
    output_of("sim --content mod.toml --size 96x96 --save game.gloam");
    fs::remove("mod.toml");
    fs::remove("wolves.png");
    const Tile den = make_world({.load = "game.gloam"})->factions()[1].home;
    output_of("render --load game.gloam --reveal --unlit --resolution 640x480 --out o.png --centre " +
              std::to_string(den.x) + "," + std::to_string(den.y));
    const Image picture = decode_image(contents_of("o.png"), "o.png");
    const auto is_magenta = [](Rgba texel) {
        return texel.rgb.r > 150 && texel.rgb.g < 90 && texel.rgb.b > 150;
    };
    // The pelt's icon alone has 256.
    EXPECT_GT(std::ranges::count_if(picture.values(), is_magenta), 1000);
}

TEST_F(Mods, MistakesAreRefusedWithTheirLine) {
    write("small.png", encode_png(Image({16, 16})));
    const std::pair<std::string, std::string> mistakes[] = {
        {"[[creature]]\nname = 'brute'\ntraits = ['flies']",
         "mod.toml:3: creature.traits must be one of patrols,"},
        {"[[creature]]\nname = 'brute'\ntraits = ['hunts', 'steals']",
         "mod.toml:3: creature.traits may have only one of"},
        {"[[creature]]\nname = 'brute'\nfaction = 'elves'",
         "mod.toml:3: creature.faction must be one of raiders, not"},
        {"[[creature]]\nname = 'settler'\nfaction = 'raiders'",
         "mod.toml:3: creature.faction cannot be given"},
        {"[[creature]]\nname = 'brute'\nsprite = 'ogre'", "mod.toml:3: creature.sprite names \"ogre.south\""},
        {"[[creature]]\nname = 'brute'\ndrops = { pelt = 1 }", "mod.toml:3: unknown key creature.drops.pelt"},
        {"[[item]]\nname = 'gem'\nink = '#ffffff'", "mod.toml:1: missing key item.sprite"},
        {"[[faction]]\nname = 'raiders'", "mod.toml:2: faction.name \"raiders\" is defined twice"},
        {"[[objective]]\nname = 'beacon'\nsurvive_nights = 2",
         "mod.toml:2: objective.name may have only one of"},
        {"[[sprite]]\nname = 'a'\nimage = 'gone.png'",
         "mod.toml:3: sprite.image cannot be used: gone.png: cannot be opened"},
        {"[[sprite]]\nname = 'a'\nimage = 'small.png'\nframes = 2",
         "mod.toml:2: sprite.name \"a\" lies outside its image"},
        {"[combat]\nambush_factor = 0", "mod.toml:2: combat.ambush_factor must be from 1 to 100"},
        {"[[tile]]\nname = 'bridge'\nspans = false", "would cut the colony off"},
        {"[[tile]]\nname = 'grass'\nblocks_movement = true", "would cut the colony off"}};
    for (const auto& [toml, message] : mistakes) EXPECT_THAT(refusal_of(toml), HasSubstr(message));
    write("mod.toml", "[[tile]]\nname = 'flowers'\nblocks_movement = true");
    output_of("sim --content mod.toml");
}

TEST_F(Mods, CanReplaceTheGoal) {
    write("mod.toml",
          "[[objective]]\nname = 'beacon'\ncharges_beacon = false\n[[objective]]\nname = "
          "'dawn'\nsurvive_nights = 1");
    EXPECT_EQ(summary_of("--content mod.toml --peaceful --ticks 4100").at("outcome"), "running");
    const auto summary = summary_of("--content mod.toml --peaceful --ticks 4300");
    EXPECT_EQ(summary.at("outcome"), "won");
    EXPECT_EQ(summary.at("objectives"), nlohmann::json({{"dawn", 100}}));
}

TEST_F(Mods, ReloadWhenSavedAndKeepAGameInWhichOrdersWereGiven) {
    write("mod.toml", "[camp]\nsettlers = 2");
    Art art = standard_art();
    const WorldArguments arguments{
        .size = Size{64, 64}, .content_file = "mod.toml", .content = load_content("mod.toml", art.sprites)};
    Game game(begin_playthrough(arguments), arguments, {}, art, {800, 600}, 1);
    LiveFiles files(game, art, arguments, {});
    const auto save_as = [&](const std::string& toml) {
        write("mod.toml", toml);
        files.poll();
        files.poll();
    };
    save_as("[camp]\nsettlers = 3\n");
    EXPECT_EQ(count_settlers(game.world(), first_side), 3U);

    game.carry_out({.commands = {RevealMap{}}});
    game.advance(1);
    const Tick now = game.world().clock.now;
    save_as(
        "[creatures]\nsettler = { health = 7 }\n[[tile]]\nname = 'battery'\nmachine = { stores_watt_hours = "
        "10 }");
    EXPECT_EQ(game.state.notice, "Reloaded mod.toml");
    EXPECT_EQ(game.world().clock.now, now);
    EXPECT_EQ(count_settlers(game.world(), first_side), 3U);
    EXPECT_EQ(game.world().entities.all<Creature>()[0].health, 7);
    EXPECT_EQ(game.world().player().power.ledger.stored, watt_hours(30));

    const World* const before = &game.world();
    save_as("[creatures");
    EXPECT_THAT(game.state.notice, HasSubstr("mod.toml:1:"));
    save_as("[[tile]]\nname = 'bridge'\nspans = false");
    EXPECT_THAT(game.state.notice, HasSubstr("cut the colony off"));
    save_as("[[faction]]\nname = 'elves'");
    EXPECT_THAT(game.state.notice, HasSubstr("does not fit this one"));
    EXPECT_EQ(&game.world(), before);
    save_as("[settlers]\ncarries = 20");
    EXPECT_EQ(game.world().content->settlers.carries, 20);
}

using Sides = Mods;

TEST_F(Sides, AreListedInTheSummaryAndEachCanBeShown) {
    const auto summary = summary_of("--sides 3 --side 2 --settlers 4 --ticks 400 --record game.gloam");
    ASSERT_EQ(summary.at("sides").size(), 3U);
    for (const auto& side : summary.at("sides")) {
        EXPECT_EQ(side.at("settlers"), 4);
        EXPECT_EQ(side.at("outcome"), "running");
    }
    EXPECT_EQ(summary.at("home"), summary.at("sides")[1].at("home"));
    EXPECT_EQ(nlohmann::json::parse(output_of("replay game.gloam")), summary);

    const auto& home = summary.at("home");
    const std::string look = "look " + home[0].dump() + "," + home[1].dump() + " --load game.gloam";
    EXPECT_THAT(output_of(look), HasSubstr("\"visible\""));
    EXPECT_THAT(output_of(look + " --side 1"), HasSubstr("\"unknown\""));
    EXPECT_THAT(output_of(look + " --side 4"), HasSubstr("\"remembered\""));
    output_of(
        "render --load game.gloam --side 4 --resolution 640x480 --overlay flow-food --panel power,log --out "
        "o.png");
    EXPECT_THAT(gloam("sim --side 3").errors, HasSubstr("sides run from 1 to 2"));
    EXPECT_THAT(gloam("sim --side 2 --peaceful").errors, HasSubstr("has nobody"));
    EXPECT_THAT(gloam("sim --sides 8 --size 40x40").errors,
                HasSubstr("too little open ground for 8 colonies"));
}

} // namespace
} // namespace colony
