#include <sys/wait.h>

#include "colony/app/command_test.hpp"
#include "gloam/import/png.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;

struct BadInput {
    std::string arguments;
    std::string culprit;
    std::string cause;
};

void expect_refusal(const Reply& reply, const std::string& culprit, const std::string& cause) {
    EXPECT_EQ(reply.status, 2);
    EXPECT_EQ(reply.out, "");
    EXPECT_THAT(reply.errors, AllOf(MatchesRegex("gloam: [^\n]+\n"), HasSubstr(culprit), HasSubstr(cause)));
}

class Refusals : public CommandTest {
protected:
    static void expect_refused(std::initializer_list<BadInput> inputs) {
        const std::vector<std::string> before = files_here();
        for (const auto& [arguments, culprit, cause] : inputs) {
            SCOPED_TRACE(arguments);
            expect_refusal(gloam(arguments), culprit, cause);
            EXPECT_EQ(files_here(), before);
        }
    }
};

TEST_F(Refusals, BadCommandsAndWorldOptions) {
    write("map.txt", "...\n");
    expect_refused({
        {"dance", "'dance'", "not one of"},
        {"sim --bogus", "--bogus", "not expected"},
        {"sim extra", "extra", "not expected"},
        {"sim --zoom 4", "--zoom", "not expected"},
        {"sim --seed", "--seed", "missing"},
        {"sim --seed -1", "--seed", "whole number"},
        {"sim --seed 18446744073709551616", "--seed", "whole number"},
        {"sim --terrain moon", "--terrain", "river, patches, highlands, slopes"},
        {"sim --size 64", "--size", "a width and a height"},
        {"sim --size 3x64", "--size", "too small"},
        {"sim --settlers 1.5", "--settlers", "whole number"},
        {"sim --size 16x16 --settlers 5000", "--settlers", "too little open ground"},
        {"sim --time 24:00", "--time", "23:59"},
        {"sim --time 12:60", "--time", "23:59"},
        {"sim --time noon", "--time", "'noon'"},
        {"sim --ticks -5", "--ticks", "whole number"},
        {"sim --map map.txt --terrain river", "--map", "excludes"},
        {"sim --map map.txt --size 20x20", "--map", "excludes"},
    });
}

TEST_F(Refusals, BadViewOptions) {
    expect_refused({
        {"render", "--out", "required"},
        {"render --out a.png --view side", "--view", "top, iso, 3d"},
        {"render --out a.png --pitch 10", "--pitch", "25"},
        {"render --out a.png --yaw north", "--yaw", "north"},
        {"render --out a.png --view iso --yaw 30", "--yaw", "--view 3d"},
        {"render --out a.png --style oils", "--style", "sprites, glyphs, blank"},
        {"render --out a.png --resolution 0x10", "--resolution", "too small"},
        {"render --out a.png --zoom 0", "--zoom", "not a number from"},
        {"render --out a.png --zoom nan", "--zoom", "not a number from"},
        {"render --out a.png --scale 9", "--scale", "not a number from"},
        {"render --out a.png --centre 5", "--centre", "not a tile"},
        {"render --out a.png --overlay fog,smell", "--overlay", "'smell'"},
        {"render --out a.png --panel oak", "--panel", "'oak'"},
        {"render --out a.png --cones some", "--cones", "all, selected, off"},
        {"render --out a.png --effects maybe", "--effects", "off, on"},
        {"profile --frames 0", "--frames", "from 1"},
        {"profile --trace nowhere/trace.json", "nowhere/trace.json", "cannot be written"},
        {"profile --trace trace.json --frames 100001", "--trace", "100000 frames"},
        {"render --out a.png --menu lunch", "--menu", "new-game, load"},
    });
}

TEST_F(Refusals, BadQueries) {
    expect_refused({
        {"look", "tile", "required"},
        {"look here", "'here'", "not a tile"},
        {"grid smell", "'smell'", "terrain, walkable"},
        {"sight 5,5 --radius -1", "--radius", "whole number"},
        {"sight 5,5 --facing 90", "--facing", "--arc"},
        {"sight 5,5 --facing inf --arc 90", "--facing", "not a number"},
        {"sight 5,5 --arc 361", "--arc", "360"},
        {"sight 5,5 --corners round", "--corners", "sealed, open"},
        {"path", "path", "two tiles"},
        {"path 5,5", "from", "requires"},
        {"path 5,5 6,6 --scen a.scen", "--scen", "excludes"},
    });
}

TEST_F(Refusals, TilesOffTheMap) {
    expect_refused({
        {"look 128,0", "128,0", "off the map"},
        {"sight -1,1", "-1,1", "off the map"},
        {"path 5,5 5,2147483647", "5,2147483647", "off the map"},
        {"render --out a.png --resolution 64x64 --centre 5,128", "--centre", "off the map"},
    });
}

TEST_F(Refusals, BadFiles) {
    write("empty.txt", "");
    write("ragged.txt", "...\n..\n");
    write("strange.txt", "..?\n");
    write("solid.txt", "##\n");
    write("short.map", "type octile\nheight 3\nwidth 2\nmap\n..\n");
    write("open.txt", "...\n");
    write("late.scen", "version 1\n0 open 3 1 0 0 2 0 2\n0 open 3 1 0 0 3 0 3\n");
    fs::create_directory("folder");
    expect_refused({
        {"render --out a.png --map missing.txt", "missing.txt", "No such file"},
        {"render --out a.png --map folder", "folder", "directory"},
        {"render --out a.png --map empty.txt", "empty.txt", "is empty"},
        {"render --out a.png --map ragged.txt", "ragged.txt:2", "2 tiles"},
        {"render --out a.png --map strange.txt", "strange.txt:1", "'?'"},
        {"render --out a.png --map solid.txt", "solid.txt", "no open ground"},
        {"render --out a.png --map short.map", "short.map", "ends after 1 rows"},
        {"path --map open.txt --scen missing.scen", "missing.scen", "No such file"},
        {"path --map open.txt --scen late.scen", "late.scen:3", "outside"},
    });
}

TEST_F(Refusals, InputPastALimit) {
    write("wide.txt", std::string(4097, '.'));
    write("vast.map", "type octile\nheight 99999\nwidth 99999\nmap\n");
    expect_refused({
        {"sim --size 4097x16", "--size", "4096"},
        {"sim --map wide.txt", "wide.txt", "4096"},
        {"sim --map vast.map", "vast.map", "4096"},
        {"sim --settlers 200001", "--settlers", "200000"},
        {"render --out a.png --resolution 16385x1", "--resolution", "16384"},
        {"render --out a.png --size 4096x16 --whole-map", "--whole-map", "limit"},
    });
}

TEST_F(Refusals, APictureThatCannotBeWritten) {
    fs::create_directory("folder");
    expect_refused({
        {"render --resolution 64x64 --out nowhere/a.png", "nowhere/a.png", "No such file"},
        {"render --resolution 64x64 --out folder", "folder", "Is a directory"},
    });
    EXPECT_TRUE(fs::is_empty("folder"));
}

TEST_F(Refusals, LeaveAnOlderPictureAlone) {
    write("a.png", "older");
    expect_refused({{"render --out a.png --map missing.txt", "missing.txt", "No such file"}});
    EXPECT_EQ(contents_of("a.png"), "older");
}

TEST_F(Refusals, StandardOutputThatCannotBeWritten) {
    std::ostream broken(nullptr);
    std::ostringstream errors;
    const int status = run({"sim", "--peaceful"}, broken, errors);
    expect_refusal({status, "", errors.str()}, "standard output", "cannot be written");
}

/// The built program, in a process of its own, since drivers read the environment only once.
class WithNoDisplay : public CommandTest {
protected:
    static Reply launch(const std::string& arguments, const std::string& environment = "") {
        const std::string command = "env -u DISPLAY -u WAYLAND_DISPLAY " + environment +
                                    " '" GLOAM_PROGRAM "' " + arguments + " >out 2>errors";
        const int ending = std::system(command.c_str());
        Reply reply{WIFEXITED(ending) ? WEXITSTATUS(ending) : -1, contents_of("out"), contents_of("errors")};
        fs::remove("out");
        fs::remove("errors");
        return reply;
    }
};

TEST_F(WithNoDisplay, BareGloamSaysSoAndDrawsAPictureWhereItWasRun) {
    const Reply reply = launch("");
    EXPECT_EQ(reply.status, 0);
    EXPECT_THAT(reply.errors, AllOf(HasSubstr("no display"), HasSubstr("gloam.png")));
    ASSERT_THAT(files_here(), ElementsAre("gloam.png"));
    const Image picture = decode_image(contents_of("gloam.png"), "gloam.png");
    EXPECT_EQ(picture.size(), ViewArguments::default_resolution);
    EXPECT_LT(std::ranges::count(picture.values(), picture.values().front()),
              std::ssize(picture.values()) / 2);
}

TEST_F(WithNoDisplay, PlayIsRefused) {
    expect_refusal(launch("play"), "no display", "gloam render");
    expect_refusal(launch("--seed 3"), "no display", "gloam render");
    EXPECT_THAT(files_here(), IsEmpty());
}

TEST_F(WithNoDisplay, TooOldAnOpenGlStopsOnlyWhatDraws) {
    // Only Mesa heeds the override, so no other vendor's driver may load.
    const fs::path mesa = "/usr/share/glvnd/egl_vendor.d/50_mesa.json";
    if (!fs::exists(mesa)) GTEST_SKIP() << "needs " << mesa;
    const std::string old_driver =
        "MESA_GL_VERSION_OVERRIDE=2.1 __EGL_VENDOR_LIBRARY_FILENAMES=" + mesa.string();
    expect_refusal(launch("render --out a.png", old_driver), "OpenGL 3.3", "too old");
    EXPECT_THAT(files_here(), IsEmpty());
    EXPECT_EQ(launch("sim --peaceful", old_driver).out, output_of("sim --peaceful"));
}

} // namespace
} // namespace colony
